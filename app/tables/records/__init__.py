"""A finished game as one file: its format, writing and reading it, checking it, and making a table of it."""
