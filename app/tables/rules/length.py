"""Keeps a game short enough for its record to be imported.

Only take-backs and haggling can lengthen a game at will, so they alone are ever refused.
"""

from operator import attrgetter

from app.engine import Seat
from app.refusal import Refusal
from app.tables.model.table import Table

# In steps. The rest of what a record may have is left for the moves that end the game.
LONGEST_GAME = 14_000
LONGEST_FOR_A_SEAT = 11_000
"""Less than the whole, so that nobody can use up the others' take-backs and offers alone."""
LARGEST_STATE = 32 * 1024
_BYTES_IN_A_STEP = 128
_steps = attrgetter("steps")


def steps_for(size: int) -> int:
    """A move or take-back counts as several steps if it adds much to the record. `size` is in bytes."""
    return 1 + size // _BYTES_IN_A_STEP


def allows_take_back(table: Table, seat: Seat) -> bool:
    seats = table.match.seats
    return seats[seat].steps < LONGEST_FOR_A_SEAT and sum(map(_steps, seats)) < LONGEST_GAME


def allows_optional_action(table: Table, seat: Seat) -> bool:
    return allows_take_back(table, seat) and len(table.match.state_text) <= LARGEST_STATE


def too_long() -> Refusal:
    message = "This game has grown too long for more take-backs or offers. Play it to its end."
    return Refusal("forbidden", message, "game_too_long")
