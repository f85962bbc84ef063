"""The browsers and programs that are signed in as a player."""
