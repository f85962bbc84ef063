"""Web Push notifications, for players who are not looking at their table."""
