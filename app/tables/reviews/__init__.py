"""A finished game looked back on: the chances of winning, and the decisions that cost most."""
