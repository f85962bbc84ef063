"""The options that a host may choose, and the seat limits."""

from typing import Annotated

from msgspec import Meta, Struct

from app.engine import SeatLimits

from .components import Components

MOST_ROUNDS = 20


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS, title="Rounds")] = 3


def seat_limits(components: Components, options: Options) -> SeatLimits:
    return SeatLimits(2, 4)
