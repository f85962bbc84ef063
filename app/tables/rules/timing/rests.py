"""Stops a player's clock and grace while they sleep or are on holiday. Live tables take no notice."""

from app.accounts.people import PlayerId
from app.tables.model.change import Change
from app.tables.model.pace import MINUTE, Time, is_live
from app.tables.model.table import Rest, RestKind, Table
from app.tables.rules.timing.waiting import overdue, with_wait

_LEAST_DIFFERENCE = MINUTE
"""Several nodes may report the same rest, at slightly different times."""


def set_rest(table: Table, player: PlayerId, why: RestKind, length: Time, now: Time) -> Change | None:
    seat = table.seat_of(player)
    if seat is None or not table.is_under_way or is_live(table.pace):
        return None
    occupant, wait, until = table.seats[seat], table.match.seats[seat].wait, now + length
    longer = until - occupant.awake_from(now)
    is_too_late = occupant.is_away or wait.timed_out or seat in overdue(table, now)
    if abs(longer) < _LEAST_DIFFERENCE or (longer > 0 and is_too_late):
        return None
    if wait.since is not None:
        stopped_at = now if table.paused_at is None else table.paused_at
        table = with_wait(table, seat, elapsed=wait.stopped(stopped_at).elapsed, since=until)
    absent_since = None if occupant.absent_since is None else occupant.absent_since + longer
    return Change.to(table.with_seat(seat, rest=Rest(why=why, until=until), absent_since=absent_since))
