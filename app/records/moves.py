"""Reads from a journal entry which move was made, and who chose it."""

from typing import NamedTuple

import msgspec

from app.engine import Json, Seat
from app.games import GAMES
from app.tables.journal.saving import Entry
from app.tables.model.match import Progress
from app.tables.model.table import Mover


class Move(NamedTuple):
    seat: Seat
    by: Mover
    action: Json
    """Upgraded to the game's current schema."""


def move_in(entry: Entry, document: Json) -> Move | None:
    """The entry's move, if it has one. `document` is the table after the entry."""
    if (action := entry.command.get("action")) is None:
        return None
    action = GAMES[document["game"]].upgraded("action", action, entry.schema.game)
    timed_out = any(recorded.event["type"] == "timed_out" for recorded in entry.events)
    by: Mover = "clock" if timed_out else "player" if entry.command["type"] == "act" else "bot"
    seats = msgspec.convert(document["match"]["seats"], list[Progress])
    return Move([seat.acted_at for seat in seats].index(entry.version), by, action)
