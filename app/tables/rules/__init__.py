"""What each command does to a table. These are pure functions, the same for every game."""
