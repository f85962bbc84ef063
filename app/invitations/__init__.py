"""Invitations to a table by name, which show on the home page and as notifications."""
