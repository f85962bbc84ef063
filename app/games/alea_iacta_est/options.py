"""The seat limits, and the options, which are empty: the game has no variants."""

from msgspec import Struct

from app.engine import SeatLimits
from app.games.alea_iacta_est.components import Components

SEATS = SeatLimits(2, 5)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


def seat_limits(components: Components, options: Options) -> SeatLimits:
    return SEATS
