"""Pausing and resuming a game. Clocks, grace and votes stand still in between."""

from msgspec.structs import replace

from app.accounts.people import PlayerId
from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.games import with_turn
from app.tables.model.pace import Time
from app.tables.model.table import Table

MOST_OVERRULED = 2
"""How many of a seat's pauses the others have to end before it must move to pause again."""


def pause(table: Table, seat: Seat, now: Time) -> Change | None:
    if table.status == "paused":
        return None
    occupant = table.seats[seat]
    if occupant.wait.pauses_overruled >= MOST_OVERRULED:
        message = "The others have ended your last pauses. You can pause again after your next move."
        raise Refusal("forbidden", message, "pause_overruled")
    paused = replace(table, status="paused", paused_at=now, paused_by=seat, turn=(), bot_turn=())
    return Change.to(paused, events.Paused(occupant.player))


def resume(table: Table, player: PlayerId, now: Time) -> Change | None:
    if table.paused_at is None:
        return None
    if table.paused_by is not None and table.paused_by != table.seat_of(player):
        wait = table.seats[table.paused_by].wait
        table = table.with_seat(
            table.paused_by, wait=replace(wait, pauses_overruled=wait.pauses_overruled + 1)
        )
    assert table.paused_at is not None
    postponed = _postpone(table, max(0, now - table.paused_at))
    resumed = with_turn(replace(postponed, status="playing", paused_at=None, paused_by=None))
    return Change.to(resumed, events.Resumed(player))


def _postpone(table: Table, length: Time) -> Table:
    def later(time: Time | None) -> Time | None:
        return None if time is None else time + length

    seats = (
        replace(
            seat, absent_since=later(seat.absent_since), wait=replace(seat.wait, since=later(seat.wait.since))
        )
        for seat in table.seats
    )
    votes = (replace(vote, closes_at=vote.closes_at + length) for vote in table.votes)
    return replace(table, seats=tuple(seats), votes=tuple(votes))
