"""Keeps the time of the seats that a table waits for: their deadlines and their grace.

Only a move that stands gives a seat new time. Lending it, pausing or taking a move back never does.
"""

from msgspec.structs import replace

from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.match import Progress, Wait
from app.tables.model.pace import HOUR, LIVE_GRACE, MINUTE, SECOND, Bank, Pace, Time, is_live, time_for_a_move
from app.tables.model.table import Table

_FULL_TIME = Wait()
_EARLIEST_REMINDER, _LATEST_REMINDER = 12 * HOUR, MINUTE
"""Before the deadline."""


def grace(table: Table) -> Time:
    """How long a seat is waited for before it counts as gone. Never less than the time for a move."""
    return max(LIVE_GRACE if is_live(table.pace) else table.grace, time_for_a_move(table.pace) or 0)


def long_grace(table: Table) -> Time:
    """The grace before what cannot be undone. It is no shorter at a live pace than at any other."""
    return max(grace(table), table.grace)


def time_at(table: Table, now: Time) -> Time:
    """The table's own time, which stands still during a pause."""
    return now if table.paused_at is None else table.paused_at


def silent_since(table: Table, seat: Seat) -> Time | None:
    """When the seat's grace began."""
    absent_since, wait = table.seats[seat].absent_since, table.match.seats[seat].wait
    return absent_since if absent_since is not None or wait.since is None else wait.since - wait.elapsed


def grace_ends(table: Table, seat: Seat) -> Time | None:
    if table.status != "playing" or (since := silent_since(table, seat)) is None or table.seats[seat].is_away:
        return None
    return since + grace(table)


def deadlines(table: Table) -> list[Time | None]:
    if time_for_a_move(table.pace) is None or table.status != "playing":
        return [None] * len(table.seats)
    return [
        progress.wait.deadline(allowed(table.pace, progress.wait)) if occupant.in_person else None
        for occupant, progress in zip(table.seats, table.match.seats, strict=True)
    ]


def allowed(pace: Pace, wait: Wait) -> Time:
    """How long this wait may last, at a table with a clock."""
    if isinstance(pace, Bank):
        return pace.seconds * SECOND if wait.bank is None else wait.bank
    return time_for_a_move(pace) or 0


def reminders(table: Table) -> dict[Seat, Time]:
    """When each seat is to be reminded: with a quarter of its time left, unless that is next to none."""
    times = {}
    for seat, deadline in enumerate(deadlines(table)):
        if deadline is not None and not table.seats[seat].is_away:
            wait = table.match.seats[seat].wait
            ahead = min(allowed(table.pace, wait) // 4, _EARLIEST_REMINDER)
            if ahead >= _LATEST_REMINDER and not (wait.is_reminded or wait.timed_out):
                times[seat] = deadline - ahead
    return times


def overdue(table: Table, now: Time) -> list[Seat]:
    return [seat for seat, due in enumerate(deadlines(table)) if due is not None and due <= now]


def next_tick(table: Table) -> Time | None:
    """When a reminder is due, a grace ends or a vote closes."""
    if table.status == "paused":
        return None
    times = [end for seat in range(len(table.seats)) if (end := grace_ends(table, seat)) is not None]
    return min([*times, *reminders(table).values(), *(vote.closes_at for vote in table.votes)], default=None)


def next_alarm(table: Table) -> Time | None:
    """When the server has to look at the table, even if nobody else does."""
    return min([time for time in (next_tick(table), *deadlines(table)) if time is not None], default=None)


def keep_time(table: Table, now: Time) -> Table:
    """Starts the clocks of those who are newly waited for, and clears those of the others."""
    if table.status != "playing":
        return table
    match = table.match
    # Where a bot would hold its move back, as while it waits for votes, a person may too.
    awaited = [seat for seat in match.turn if seat in match.bot_turn] or match.turn
    for seat, progress in enumerate(match.seats):
        wait = progress.wait
        if seat in awaited and table.seats[seat].player:
            if wait.since is None:
                since = now if wait.timed_out else table.seats[seat].awake_from(now)
                table = table.with_progress(seat, wait=replace(wait, since=since))
        elif wait.since is not None:
            bank = _bank_after(table.pace, wait, now)
            table = with_wait(table, seat, since=None, elapsed=0, bank=bank, is_reminded=False)
    return table


def _bank_after(pace: Pace, wait: Wait, now: Time) -> Time | None:
    if not isinstance(pace, Bank):
        return None
    left = max(0, allowed(pace, wait) - wait.stopped(now).elapsed)
    return min(left + pace.increment * SECOND, pace.cap * SECOND)


def after_move(progress: Progress, pace: Pace, now: Time) -> Progress:
    """The seat has moved. Its next move has new time, unless a take-back has returned from there."""
    undone, bank = progress.undone_waits, _bank_after(pace, progress.wait, now)
    following = undone[-1] if undone else _FULL_TIME if bank is None else Wait(bank=bank)
    return replace(progress, wait=following, last_wait=progress.wait.stopped(now), undone_waits=undone[:-1])


def after_take_back(progress: Progress, earlier: Progress, now: Time) -> Progress:
    """The seat goes on with the time that it had left when it made the move."""
    undone = (*progress.undone_waits, progress.wait.stopped(now))
    return replace(progress, wait=progress.last_wait, last_wait=earlier.last_wait, undone_waits=undone)


def with_wait(table: Table, seat: Seat, **changes: object) -> Table:
    return table.with_progress(seat, wait=replace(table.match.seats[seat].wait, **changes))


def heard_from(table: Table, seat: Seat) -> Table:
    """The seat's person is here, which cancels whatever their absence has started."""
    if table.seats[seat].attendance == "present":
        return table
    table = with_wait(table, seat, timed_out=False)
    return table.with_seat(seat, attendance="present", absent_since=None, link=None)


def extend_grace(table: Table, seat: Seat, now: Time) -> Table:
    """At a table without a clock, someone who comes back after their grace gets it anew, once a move."""
    wait = table.match.seats[seat].wait
    if time_for_a_move(table.pace) or wait.stopped(now).elapsed < grace(table):
        return table
    if wait.is_extended:
        message = "You have had your grace twice for this move. Make the move to come back."
        raise Refusal("forbidden", message, "move_to_return")
    return with_wait(table, seat, elapsed=0, since=None, is_extended=True)


def tick(table: Table, now: Time) -> Change:
    """Notes whose reminder is due, and who is gone."""
    for seat, time in reminders(table).items():
        if time <= now:
            table = with_wait(table, seat, is_reminded=True)
    change = Change.to(table)
    for seat, occupant in enumerate(table.seats):
        if (end := grace_ends(table, seat)) is not None and end <= now:
            gone = change.table.with_seat(seat, attendance="gone", absent_since=silent_since(table, seat))
            change = change.then(Change.to(gone, events.SeatGone(occupant.player, seat)))
    return change
