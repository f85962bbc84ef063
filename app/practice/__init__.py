"""Ways to get better: daily puzzles, retried decisions, playing on from a position, and bots that suit."""
