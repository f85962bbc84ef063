"""Bots at play, in any game."""
