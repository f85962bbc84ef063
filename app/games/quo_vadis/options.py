"""The three variants that a host may choose, and the seat limits."""

from typing import Annotated

from msgspec import Meta, Struct

from app.engine import SeatLimits
from app.games.quo_vadis.components import Components

SEATS = SeatLimits(3, 5)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    limited_rewards: Annotated[
        bool,
        Meta(
            title="Fewer I-laurels",
            description="Only 10 I-laurels reward votes with three players, and 14 with four.",
        ),
    ] = False
    showing: Annotated[
        bool,
        Meta(
            title="Show laurels",
            description="Everyone shows their laurels after each of the first three arrivals in the Senate.",
        ),
    ] = False
    election: Annotated[
        bool,
        Meta(
            title="Consular election",
            description="Three games in a row. The most laurels banked over all three win.",
        ),
    ] = False


def seat_limits(components: Components, options: Options) -> SeatLimits:
    return SEATS
