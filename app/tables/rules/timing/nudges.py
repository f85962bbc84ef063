"""The command with which a player reminds another that the game is waiting for them."""

from app.engine import Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.pace import HOUR, MINUTE, Time, is_live
from app.tables.model.table import Table

FIRST_AFTER = 2 * MINUTE
AGAIN_AFTER = 6 * HOUR
LIVE_AGAIN_AFTER = 5 * MINUTE


def nudge(table: Table, by: Seat, seat: Seat, now: Time) -> Change:
    table.require_playing()
    if seat == by or seat >= len(table.seats) or not table.seats[seat].in_person:
        raise Refusal("invalid", "Name the `seat` of another person.", "no_such_player")
    occupant, wait = table.seats[seat], table.match.seats[seat].wait
    if wait.since is None:
        raise Refusal("forbidden", "The game is not waiting for that player.", "not_awaited")
    if occupant.awake_from(now) > now:
        raise Refusal("forbidden", "That player is asleep or on holiday.", "resting")
    earliest = wait.since - wait.elapsed + FIRST_AFTER
    if occupant.nudged_at is not None:
        again_after = LIVE_AGAIN_AFTER if is_live(table.pace) else AGAIN_AFTER
        earliest = max(earliest, occupant.nudged_at + again_after)
    if now < earliest:
        minutes = -((now - earliest) // MINUTE)
        message = f"That player can be nudged in {minutes} min."
        raise Refusal("forbidden", message, "nudge_too_soon", minutes=minutes, hours=round(minutes / 60))
    return Change.to(table.with_seat(seat, nudged_at=now), events.Nudged(table.seats[by].player, seat))
