"""Undoing a move. The earlier position is read from the journal, never worked out."""

from collections.abc import Container, Iterator
from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.engine import Context, Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.diff import diff_texts
from app.tables.model.games import with_turn
from app.tables.model.match import Bar, Progress
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules import length
from app.tables.rules.timing.waiting import after_take_back

Prospect: TypeAlias = Literal["free", "ask", "no_move", "game_too_long"] | Bar


def prospect(table: Table, seat: Seat) -> Prospect:
    move = table.match.seats[seat].last_move
    if move is None:
        return "no_move"
    if isinstance(move, str):
        return move
    if not length.allows_take_back(table, seat):
        return "game_too_long"
    is_last = move == table.match.moved_at
    return "free" if is_last or next(whose_consent(table, seat), None) is None else "ask"


def whose_consent(table: Table, seat: Seat) -> Iterator[Seat]:
    """The others who are at the table, and those who are away but would lose a move of their own."""
    before = version_before(table, seat) or table.version
    for other, occupant in enumerate(table.seats):
        loses_a_move = table.match.seats[other].own_move_at > before
        if other != seat and table.has_a_say(other) and (loses_a_move or not occupant.is_away):
            yield other


def require_possible(table: Table, seat: Seat) -> None:
    match prospect(table, seat):
        case "no_move":
            raise Refusal("forbidden", "You have no move to take back.", "no_move")
        case "revealed":
            message = "That move stands: something was rolled, drawn or shown in it or since."
            raise Refusal("forbidden", message, "revealed")
        case "binding":
            raise Refusal("forbidden", "That move stands: a deal binds you.", "binding")
        case "out_of_turn":
            raise Refusal("forbidden", "What you do in another player's turn stands.", "out_of_turn")
        case "asked":
            raise Refusal("forbidden", "You have already asked to take that move back.", "asked")
        case "game_too_long":
            raise length.too_long()


def version_before(table: Table, seat: Seat | None) -> int | None:
    """The version to which a take-back by this seat would return."""
    move = None if seat is None or not table.has_started else table.match.seats[seat].last_move
    return move - 1 if isinstance(move, int) else None


def barred(progress: Progress, why: Bar) -> Progress:
    """The seat's moves so far can no longer be taken back."""
    return progress if progress.last_move in (None, why) else replace(progress, last_move=why)


def bar(table: Table, seats: Container[Seat], why: Bar) -> Table:
    progress = (barred(each, why) if seat in seats else each for seat, each in enumerate(table.match.seats))
    return table.with_match(seats=tuple(progress))


def bars_after_move(seat: Seat, seat_count: int, ctx: Context) -> dict[Seat, Bar]:
    """Whose moves can no longer be taken back after this seat's move, and why."""
    bars: dict[Seat, Bar] = {seat: "out_of_turn"} if ctx.is_out_of_turn else {}
    for bound in ctx.bound:
        bars[bound] = "binding"
    if ctx.revealed or ctx.disclosed:
        bars |= {other: "revealed" for other in range(seat_count) if ctx.revealed or other != seat}
    return bars


def undo(table: Table, seat: Seat, earlier: Table, now: Time) -> Change:
    """Restores the game and the seat's time. Since nothing was drawn, the chance counter has not moved."""
    match, then = table.match, earlier.match
    assert earlier.version == version_before(table, seat)
    assert then.draws == match.draws
    size = sum(map(len, diff_texts(match.state_text, then.state_text, b"")))
    seats = []
    for other, (progress, was) in enumerate(zip(match.seats, then.seats, strict=True)):
        if other == seat:
            steps = progress.steps + length.steps_for(size)
            progress = replace(after_take_back(progress, was, now), last_move=was.last_move, steps=steps)
        elif progress.last_move != "revealed" and progress.own_move_at > earlier.version:
            progress = replace(progress, last_move=None)
        seats.append(replace(progress, acted_at=table.version + 1, own_move_at=was.own_move_at))
    undone = table.with_match(position=then.position, moved_at=then.moved_at, seats=tuple(seats))
    return Change.to(with_turn(undone), events.TookBack(table.seats[seat].player, seat, earlier.version + 1))
