"""Backups: the whole database as one file, which can be restored to SQLite or PostgreSQL."""
