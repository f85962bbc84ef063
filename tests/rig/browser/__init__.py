"""What the browser tests drive a page with."""
