"""Whom the table waits for and since when: deadlines, grace and pauses."""

from msgspec.structs import replace

from app.engine import Seat
from app.tables import events
from app.tables.catalogue import with_turn
from app.tables.change import Change
from app.tables.pace import LIVE_GRACE, Live, Time, time_for_a_move
from app.tables.table import Occupant, PlayerId, Table


def grace(table: Table) -> Time:
    """Never less than the time for a move."""
    return max(LIVE_GRACE if isinstance(table.pace, Live) else table.grace, time_for_a_move(table.pace) or 0)


def grace_ends(table: Table, occupant: Occupant) -> Time | None:
    if table.status != "playing" or occupant.awaited_since is None or occupant.attendance == "gone":
        return None
    return occupant.awaited_since + grace(table)


def deadlines(table: Table) -> list[Time | None]:
    return [seat.due_at if table.status == "playing" else None for seat in table.seats]


def overdue(table: Table, now: Time) -> list[Seat]:
    return [seat for seat, due in enumerate(deadlines(table)) if due is not None and due <= now]


def next_tick(table: Table) -> Time | None:
    """When a grace ends or a vote closes."""
    times = [grace_ends(table, seat) for seat in table.seats] + [vote.closes_at for vote in table.votes]
    return min((time for time in times if time is not None), default=None)


def next_alarm(table: Table) -> Time | None:
    """When the server has to look at the table, even if nobody else does."""
    return min((time for time in (next_tick(table), *deadlines(table)) if time is not None), default=None)


def keep_time(table: Table, now: Time) -> Table:
    """Start the clocks of those who are newly waited for, and stop those of the others."""
    if table.status != "playing":
        return table
    allowed = time_for_a_move(table.pace)
    # Where a bot would hold its move back, as while it waits for votes, a person may too.
    awaited = [seat for seat in table.turn if seat in table.bot_turn] or table.turn
    seats = []
    for seat, occupant in enumerate(table.seats):
        since, due = occupant.awaited_since, occupant.due_at
        if occupant.in_person and seat in awaited:
            since = now if since is None else since
            due = now + allowed if allowed and due is None else due
        else:
            since, due = None if occupant.attendance == "present" else since, None
        is_changed = since != occupant.awaited_since or due != occupant.due_at
        seats.append(replace(occupant, awaited_since=since, due_at=due) if is_changed else occupant)
    return replace(table, seats=tuple(seats))


def heard_from(table: Table, seat: Seat) -> Table:
    """The seat's person is here, so whatever their absence set going is off."""
    return table.with_seat(seat, attendance="present", awaited_since=None, due_at=None, link=None)


def note_who_is_gone(table: Table, now: Time) -> Change:
    change = Change.to(table)
    for seat, occupant in enumerate(table.seats):
        if (end := grace_ends(table, occupant)) is not None and end <= now:
            gone = change.table.with_seat(seat, attendance="gone")
            change = change.then(Change.to(gone, events.SeatGone(occupant.player, seat)))
    return change


def pause(table: Table, player: PlayerId, now: Time) -> Change | None:
    if table.status == "paused":
        return None
    paused = replace(table, status="paused", paused_at=now, turn=(), bot_turn=())
    return Change.to(paused, events.Paused(player))


def resume(table: Table, player: PlayerId, now: Time) -> Change | None:
    if table.paused_at is None:
        return None
    length = max(0, now - table.paused_at)

    def later(time: Time | None) -> Time | None:
        return None if time is None else time + length

    seats = tuple(
        replace(s, awaited_since=later(s.awaited_since), due_at=later(s.due_at)) for s in table.seats
    )
    resumed = with_turn(replace(table, status="playing", paused_at=None, seats=seats))
    return Change.to(resumed, events.Resumed(player))
