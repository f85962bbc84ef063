"""The rules that set up, play and score a game."""
