"""What a seat is shown, and the way back from a view to a state."""
