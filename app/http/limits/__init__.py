"""Limits on what one client may ask, by what each request costs the server."""
