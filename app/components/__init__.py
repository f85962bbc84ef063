"""Component sets (a game's maps and cards) that a host enters: reading, checking and offering them."""
