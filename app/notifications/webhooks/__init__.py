"""Webhooks of players and clubs, which post to a chat service."""
