"""Clubs: a group's members and chat, its game nights, its ratings and its seasons."""
