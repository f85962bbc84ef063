"""Undoing a move. The earlier position is read from the journal, never worked out."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from app.engine import Seat
from app.tables import events
from app.tables.catalogue import with_turn
from app.tables.change import Change
from app.tables.refusal import Refusal
from app.tables.table import Table

Prospect: TypeAlias = Literal["free", "ask", "no_move", "revealed"]


def prospect(table: Table, seat: Seat) -> Prospect:
    move = table.seats[seat].last_move
    if move is None:
        return "no_move"
    if move == "revealed":
        return move
    others = (s.in_person and s.attendance != "gone" for other, s in enumerate(table.seats) if other != seat)
    return "ask" if move != table.moved_at and any(others) else "free"


def require_possible(table: Table, seat: Seat) -> None:
    match prospect(table, seat):
        case "no_move":
            raise Refusal("forbidden", "You have no move to take back.", "no_move")
        case "revealed":
            message = "That move stands: something was rolled, drawn or shown in it or since."
            raise Refusal("forbidden", message, "revealed")


def version_before(table: Table, seat: Seat | None) -> int | None:
    """The version to which a take-back by this seat would return."""
    move = None if seat is None else table.seats[seat].last_move
    return move - 1 if isinstance(move, int) else None


def note_move(table: Table, seat: Seat, *, own: bool, revealed: bool, disclosed: bool) -> Table:
    version = table.version + 1
    table = table.with_seat(seat, acted_at=version, last_move=version if own else None)
    if revealed or disclosed:
        for other, occupant in enumerate(table.seats):
            if occupant.last_move is not None and (revealed or other != seat):
                table = table.with_seat(other, last_move="revealed")
    return replace(table, moved_at=version)


def undo(table: Table, seat: Seat, earlier: Table) -> Change:
    """Restores the game and nothing else. Since nothing was drawn, the chance counter has not moved."""
    assert earlier.version == version_before(table, seat)
    assert earlier.draws == table.draws
    seats = []
    for occupant in table.seats:
        is_undone = isinstance(occupant.last_move, int) and occupant.last_move > earlier.version
        last_move = None if is_undone else occupant.last_move
        seats.append(replace(occupant, acted_at=table.version + 1, last_move=last_move))
    undone = replace(table, play_text=earlier.play_text, moved_at=earlier.moved_at, seats=tuple(seats))
    undone = undone.with_seat(seat, last_move=earlier.seats[seat].last_move, due_at=None)
    return Change.to(with_turn(undone), events.TookBack(table.seats[seat].player, seat, earlier.version + 1))
