"""Giving up a game. A bot finishes the seat, which ranks last whatever it scores."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.engine import Result, Seat
from app.engine.result import rank
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules import seats
from app.tables.rules.timing.waiting import heard_from


def resign(table: Table, seat: Seat, now: Time) -> Change:
    """Gives the seat to a bot. If only one rival is left, the game ends."""
    table.require_full_rights(seat)
    player = table.seats[seat].player
    assert player is not None
    table = seats.with_bot(heard_from(table, seat), seat)
    table = replace(table, resigned=(*table.resigned, seat))
    change = Change.to(table, events.Resigned(player, seat))
    if not table.is_conceded:
        return change.then(seats.go_on_without(table, player, now))
    result = conceded(len(table.seats), table.resigned)
    return change.then(Change.to(table.ended("finished", result), events.Finished(result.winners)))


def conceded(seat_count: int, resigned: Sequence[Seat]) -> Result:
    """The result of a game that all but one have resigned. It was not scored."""
    zeros = [0] * seat_count
    return with_resigned_last(Result(zeros, [1] * seat_count, [{} for _ in zeros], [zeros]), resigned)


def with_resigned_last(result: Result, resigned: Sequence[Seat]) -> Result:
    """Whoever resigned first is last. The others keep their order. A game without a winner gets none."""
    if not resigned:
        return result
    standings = [
        (0, resigned.index(seat)) if seat in resigned else (1, -place)
        for seat, place in enumerate(result.ranks)
    ]
    best = 1 if result.winners else len(standings) - len(resigned)
    return replace(result, ranks=[max(best, place) for place in rank(standings)])
