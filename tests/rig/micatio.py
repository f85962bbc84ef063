"""The example game, for tests of the platform. It is tiny, yet has secrets, simultaneous choices and dice."""

import dataclasses

from app.games import GAMES
from tests.example.micatio import GAME as MICATIO
from tests.example.micatio.components import Components
from tests.example.micatio.game import Micatio

__all__ = ["MICATIO", "Components", "Micatio", "hide", "release"]


def hide(fingers):
    return {"type": "hide", "fingers": fingers}


def release(monkeypatch, **changes):
    """Offers the game as a later release would have it."""
    monkeypatch.setitem(GAMES, "micatio", dataclasses.replace(MICATIO, **changes))
