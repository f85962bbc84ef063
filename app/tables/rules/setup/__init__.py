"""The rules that set a table up: its lobby, a rematch, and a game from a past position."""
