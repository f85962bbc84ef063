"""The search, hints and simulations, which work for any game."""
