"""The paces that a table can have, and the time that each allows for a move."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged

Time: TypeAlias = int
"""Milliseconds on the server's clock, which stands still while the server is down."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

USUAL_GRACE = 2 * DAY
LIVE_GRACE = 4 * MINUTE


class NoClock(Tagged, frozen=True, tag="none"):
    pass


class Live(Tagged, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=60)]


class Daily(Tagged, frozen=True):
    days: Annotated[int, Meta(ge=1, le=14)]


Pace: TypeAlias = NoClock | Live | Daily


def time_for_a_move(pace: Pace) -> Time | None:
    match pace:
        case Live(minutes):
            return minutes * MINUTE
        case Daily(days):
            return days * DAY
    return None
