"""Builds the public and private views, from only what may be known."""

from msgspec import Struct

from app.engine import Seat

from ..model.state import State


class Public(Struct, frozen=True):
    rounds_left: int
    ready: list[bool]
    points: list[int]


class Private(Struct, frozen=True):
    seat: Seat
    hidden: int | None


def public_view(state: State) -> Public:
    return Public(state.rounds_left, [hidden is not None for hidden in state.hidden], list(state.points))


def private_view(state: State, seat: Seat) -> Private:
    return Private(seat, state.hidden[seat])
