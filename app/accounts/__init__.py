"""Players, and how they sign in, change their name and are deleted."""
