"""The seat limits, and the options, which are empty: the game has no variants."""

from msgspec import Struct

from app.engine import SeatLimits
from app.games.provincia_romana.components import FEWEST_SEATS, MOST_SEATS, Components


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def seat_limits(components: Components, options: Options) -> SeatLimits:
    return SeatLimits(FEWEST_SEATS, MOST_SEATS)
