"""The game's data types: its state, actions and events."""
