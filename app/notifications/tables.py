"""Reads the table that a notification is about."""

from app.refusal import Refusal
from app.tables.runtime.registry import Registry
from app.tables.views.state import Views


async def views_of(registry: Registry, code: str) -> Views | None:
    """None for a table that is damaged or deleted, which must not hold up the news of others."""
    try:
        return await registry.current(code)
    except Refusal as refusal:
        if refusal.problem.code == "unavailable":
            raise
        return None
