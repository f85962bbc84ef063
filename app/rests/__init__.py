"""Sleeping hours and holidays, in which a player's clock stands still."""
