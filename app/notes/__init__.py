"""A player's private notes for a table."""
