"""How a running game stands, as its row keeps it for the lists of tables."""

from msgspec import Struct

from app.engine import rank
from app.tables.model.games import borrow, game_of
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules.timing.waiting import deadlines


class Standing(Struct, array_like=True):
    round: int | None
    rounds: int | None
    places: list[int] | None
    """By the scores that everyone can see. None while those are all equal."""
    deadlines: list[Time | None]
    awaited_since: list[Time | None]


def standing_of(table: Table) -> Standing | None:
    if not table.is_under_way:
        return None
    now, rounds, scores = game_of(table.game).summary(*borrow(table))
    places = rank([(score,) for score in scores]) if scores and len(set(scores)) > 1 else None
    waits = (progress.wait for progress in table.match.seats)
    since = [None if wait.since is None else wait.since - wait.elapsed for wait in waits]
    return Standing(now, rounds, places, deadlines(table), since)
