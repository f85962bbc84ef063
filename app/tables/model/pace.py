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
LONGEST_LIVE_BANK = 3 * HOUR
_MOST_SECONDS = 14 * DAY // SECOND


class NoClock(Tagged, frozen=True, tag="none"):
    pass


class Live(Tagged, frozen=True):
    minutes: Annotated[int, Meta(ge=1, le=60)]


class Daily(Tagged, frozen=True):
    days: Annotated[int, Meta(ge=1, le=14)]


class Bank(Tagged, frozen=True):
    """Each seat starts with `seconds`, and gains `increment` with each move, up to `cap`."""

    seconds: Annotated[int, Meta(ge=60, le=_MOST_SECONDS)]
    increment: Annotated[int, Meta(ge=5, le=_MOST_SECONDS)]
    cap: Annotated[int, Meta(ge=60, le=_MOST_SECONDS)]

    def __post_init__(self) -> None:
        if self.cap < max(self.seconds, self.increment):
            raise ValueError("`cap` cannot be less than `seconds` or `increment`")


Pace: TypeAlias = NoClock | Live | Daily | Bank


def is_live(pace: Pace) -> bool:
    """Whether the players are expected to stay at the table."""
    return isinstance(pace, Live) or (isinstance(pace, Bank) and pace.cap * SECOND <= LONGEST_LIVE_BANK)


def is_slow(pace: Pace) -> bool:
    """Whether it has a clock that is meant for play over days."""
    return not (isinstance(pace, NoClock) or is_live(pace))


def time_for_a_move(pace: Pace) -> Time | None:
    """The most that one move can take."""
    match pace:
        case Bank(cap=cap):
            return cap * SECOND
        case Live(minutes):
            return minutes * MINUTE
        case Daily(days):
            return days * DAY
    return None
