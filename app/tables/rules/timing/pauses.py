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
from app.tables.rules.timing.waiting import with_wait

MOST_OVERRULED = 2
"""How many of a seat's pauses the others have to end before it must move to pause again."""


def pause(table: Table, seat: Seat, now: Time) -> Change | None:
    if table.status == "paused":
        return None
    if table.match.seats[seat].wait.pauses_overruled >= MOST_OVERRULED:
        message = "The others have ended your last pauses. You can pause again after your next move."
        raise Refusal("forbidden", message, "pause_overruled")
    paused = replace(table, status="paused", paused_at=now, paused_by=seat)
    return Change.to(with_turn(paused), events.Paused(table.seats[seat].player))


def resume(table: Table, player: PlayerId, now: Time) -> Change | None:
    if table.paused_at is None:
        return None
    postponed = _postpone(table, max(0, now - table.paused_at), now)
    if (by := table.paused_by) is not None and by != table.seat_of(player):
        postponed = with_wait(postponed, by, pauses_overruled=table.match.seats[by].wait.pauses_overruled + 1)
    resumed = with_turn(replace(postponed, status="playing", paused_at=None, paused_by=None))
    return Change.to(resumed, events.Resumed(player))


def _postpone(table: Table, length: Time, now: Time) -> Table:
    def later(time: Time | None) -> Time | None:
        return None if time is None else time + length

    for seat, progress in enumerate(table.match.seats):
        since = progress.wait.since
        is_resting = since is not None and since > now - length
        table = with_wait(
            table, seat, since=table.seats[seat].awake_from(now) if is_resting else later(since)
        )
    seats = (replace(occupant, absent_since=later(occupant.absent_since)) for occupant in table.seats)
    votes = (replace(vote, closes_at=vote.closes_at + length) for vote in table.votes)
    return replace(table, seats=tuple(seats), votes=tuple(votes))
