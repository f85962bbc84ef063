"""The two variants that a host may choose, and the seat limits."""

from typing import Annotated

from msgspec import Meta, Struct

from app.engine import SeatLimits
from app.games.caesars_empire.components import Components


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    all_treasures: Annotated[
        bool,
        Meta(
            title="Uneven treasures",
            description="Treasures are drawn from the whole supply, so some may be scarce. Small map only.",
        ),
    ] = False
    whole_regions: Annotated[
        bool,
        Meta(
            title="Whole regions",
            description="Whoever owns every city of a region scores them all. Small map only.",
        ),
    ] = False


def seat_limits(components: Components, options: Options) -> SeatLimits:
    is_small = options.all_treasures or options.whole_regions
    return SeatLimits(2, components.most_seats_on_small_map if is_small else 5)
