"""The game has no variants."""

from msgspec import Struct

from app.engine import SeatLimits


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def seat_limits(options: Options) -> SeatLimits:
    return SeatLimits(2, 5)
