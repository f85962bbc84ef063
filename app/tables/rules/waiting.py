"""Keeps the time of the seats that a table waits for: their deadlines and their grace.

Only a move that stands gives a seat new time. Lending it, pausing or taking a move back never does.
"""

from msgspec.structs import replace

from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.pace import LIVE_GRACE, Live, Time, time_for_a_move
from app.tables.model.table import Occupant, Table, Wait


def grace(table: Table) -> Time:
    """Never less than the time for a move."""
    return max(LIVE_GRACE if isinstance(table.pace, Live) else table.grace, time_for_a_move(table.pace) or 0)


def long_grace(table: Table) -> Time:
    """For what cannot be undone. It is no shorter at a live pace than at any other."""
    return max(grace(table), table.grace)


def time_at(table: Table, now: Time) -> Time:
    """The table's own time, which stands still during a pause."""
    return now if table.paused_at is None else table.paused_at


def grace_ends(table: Table, occupant: Occupant) -> Time | None:
    since = occupant.silent_since
    if table.status != "playing" or since is None or occupant.attendance == "gone" or not occupant.in_person:
        return None
    return since + grace(table)


def deadlines(table: Table) -> list[Time | None]:
    allowed = time_for_a_move(table.pace)
    if allowed is None or table.status != "playing":
        return [None] * len(table.seats)
    return [seat.wait.deadline(allowed) if seat.in_person else None for seat in table.seats]


def overdue(table: Table, now: Time) -> list[Seat]:
    return [seat for seat, due in enumerate(deadlines(table)) if due is not None and due <= now]


def next_tick(table: Table) -> Time | None:
    """When a grace ends or a vote closes."""
    if table.status == "paused":
        return None
    times = [grace_ends(table, seat) for seat in table.seats] + [vote.closes_at for vote in table.votes]
    return min((time for time in times if time is not None), default=None)


def next_alarm(table: Table) -> Time | None:
    """When the server has to look at the table, even if nobody else does."""
    return min((time for time in (next_tick(table), *deadlines(table)) if time is not None), default=None)


def keep_time(table: Table, now: Time) -> Table:
    """Start the clocks of those who are newly waited for, and clear those of the others."""
    if table.status != "playing":
        return table
    # Where a bot would hold its move back, as while it waits for votes, a person may too.
    awaited = [seat for seat in table.turn if seat in table.bot_turn] or table.turn
    for seat, occupant in enumerate(table.seats):
        wait = occupant.wait
        if occupant.player and seat in awaited:
            if wait.since is None:
                table = table.with_seat(seat, wait=replace(wait, since=now))
        elif wait.since is not None:
            table = table.with_seat(seat, wait=replace(wait, since=None, elapsed=0))
    return table


def after_move(occupant: Occupant, now: Time) -> Occupant:
    """The seat has moved. Its next move has the full time, unless a take-back has returned from there."""
    *undone, following = occupant.undone_waits or [Wait()]
    return replace(occupant, wait=following, last_wait=occupant.wait.stopped(now), undone_waits=tuple(undone))


def after_take_back(occupant: Occupant, earlier: Occupant, now: Time) -> Occupant:
    """The seat goes on with the time that it had left when it made the move."""
    undone = (*occupant.undone_waits, occupant.wait.stopped(now))
    return replace(occupant, wait=occupant.last_wait, last_wait=earlier.last_wait, undone_waits=undone)


def set_timed_out(table: Table, seat: Seat, *, timed_out: bool) -> Table:
    return table.with_seat(seat, wait=replace(table.seats[seat].wait, timed_out=timed_out))


def heard_from(table: Table, seat: Seat) -> Table:
    """The seat's person is here, so whatever their absence set going is off."""
    if table.seats[seat].attendance == "present":
        return table
    table = set_timed_out(table, seat, timed_out=False)
    return table.with_seat(seat, attendance="present", absent_since=None, link=None)


def extend_grace(table: Table, seat: Seat, now: Time) -> Table:
    """At a table without a clock, someone who comes back after their grace gets it anew, once a move."""
    wait = table.seats[seat].wait
    if time_for_a_move(table.pace) or wait.stopped(now).elapsed < grace(table):
        return table
    if wait.is_extended:
        message = "You have had your grace twice for this move. Make the move to come back."
        raise Refusal("forbidden", message, "move_to_return")
    return table.with_seat(seat, wait=replace(wait, elapsed=0, since=None, is_extended=True))


def note_who_is_gone(table: Table, now: Time) -> Change:
    change = Change.to(table)
    for seat, occupant in enumerate(table.seats):
        if (end := grace_ends(table, occupant)) is not None and end <= now:
            gone = change.table.with_seat(seat, attendance="gone", absent_since=occupant.silent_since)
            change = change.then(Change.to(gone, events.SeatGone(occupant.player, seat)))
    return change
