"""The state of a game in progress."""

from msgspec import Struct

from app.engine import Seat


class State(Struct):
    rounds_left: int
    hidden: list[int | None]
    """By seat, the fingers of those who have chosen."""
    points: list[int]


def awaited(state: State) -> list[Seat]:
    return [seat for seat, hidden in enumerate(state.hidden) if hidden is None and state.rounds_left]
