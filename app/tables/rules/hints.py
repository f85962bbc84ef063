"""The host's command that gives hints to one seat."""

from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.table import Table


def give(table: Table, seat: Seat, *, on: bool) -> Change | None:
    """At a club's table only before the start, since hints decide whether the game is rated."""
    if table.club and table.has_started:
        raise Refusal("forbidden", "At a club's table, hints are settled in the lobby.", "hints_settled")
    if seat >= len(table.seats) or table.seats[seat].player is None:
        raise Refusal("invalid", "No person sits in that seat.", "no_such_player")
    if table.seats[seat].has_hints == on:
        return None
    return Change.to(table.with_seat(seat, has_hints=on), events.HintsGiven(seat, on))
