join = Join the call
link = Link to your call
pin = Pin it
pinned = The link is pinned above the chat. Only those who have a seat see it.
removed = The link is removed.
