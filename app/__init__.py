"""Ludi Romani: a server where remote friends play Roman board games in the browser."""
