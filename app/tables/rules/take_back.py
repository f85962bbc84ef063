"""Undoing a move. The earlier position is read from the journal, never worked out."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.engine import Context, Seat
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.diff import diff_texts
from app.tables.model.games import with_turn
from app.tables.model.pace import Time
from app.tables.model.table import Bar, Table
from app.tables.rules import length
from app.tables.rules.waiting import after_take_back

Prospect: TypeAlias = Literal["free", "ask", "no_move", "game_too_long"] | Bar


def prospect(table: Table, seat: Seat) -> Prospect:
    move = table.seats[seat].last_move
    if move is None:
        return "no_move"
    if isinstance(move, str):
        return move
    if not length.allows_take_back(table, seat):
        return "game_too_long"
    return "ask" if move != table.moved_at and whose_consent(table, seat) else "free"


def whose_consent(table: Table, seat: Seat) -> list[Seat]:
    """The others who are at the table, and those who are away but would lose a move of their own."""
    before = version_before(table, seat) or table.version
    return [
        other
        for other, occupant in enumerate(table.seats)
        if other != seat
        and table.has_a_say(other)
        and (not occupant.is_away or occupant.own_move_at > before)
    ]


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
    move = None if seat is None else table.seats[seat].last_move
    return move - 1 if isinstance(move, int) else None


def bar(table: Table, seat: Seat, why: Bar) -> Table:
    """The seat's moves so far can no longer be taken back."""
    return table if table.seats[seat].last_move in (None, why) else table.with_seat(seat, last_move=why)


def note_move(table: Table, seat: Seat, ctx: Context, *, own: bool) -> Table:
    version = table.version + 1
    if own:
        table = table.with_seat(seat, acted_at=version, last_move=version, own_move_at=version)
    else:
        table = table.with_seat(seat, acted_at=version, last_move=None)
    if ctx.is_out_of_turn:
        table = bar(table, seat, "out_of_turn")
    for bound in ctx.bound:
        table = bar(table, bound, "binding")
    if ctx.revealed or ctx.disclosed:
        for other in range(len(table.seats)):
            if ctx.revealed or other != seat:
                table = bar(table, other, "revealed")
    return replace(table, moved_at=version)


def undo(table: Table, seat: Seat, earlier: Table, now: Time) -> Change:
    """Restores the game and the seat's time. Since nothing was drawn, the chance counter has not moved."""
    assert earlier.version == version_before(table, seat)
    assert earlier.draws == table.draws
    seats = []
    for other, (occupant, was) in enumerate(zip(table.seats, earlier.seats, strict=True)):
        if other == seat:
            occupant = replace(after_take_back(occupant, was, now), last_move=was.last_move)
        elif occupant.last_move != "revealed" and occupant.own_move_at > earlier.version:
            occupant = replace(occupant, last_move=None)
        seats.append(replace(occupant, acted_at=table.version + 1, own_move_at=was.own_move_at))
    undone = replace(table, play_text=earlier.play_text, moved_at=earlier.moved_at, seats=tuple(seats))
    patch = diff_texts(bytes(table.play_text), bytes(earlier.play_text), b"")
    undone = length.count_step(undone, seat, sum(map(len, patch)))
    return Change.to(with_turn(undone), events.TookBack(table.seats[seat].player, seat, earlier.version + 1))
