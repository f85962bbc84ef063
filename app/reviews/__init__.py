"""Reviews, in which the hard bot goes through a finished game."""
