"""Web Push, to a browser that has subscribed."""
