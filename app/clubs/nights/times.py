"""A night's time is local to one zone, so a weekly night keeps its hour when the clocks change."""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.refusal import Refusal
from app.tables.model.pace import HOUR

LASTS = 8 * HOUR
"""From its start until a night is over, and a weekly one moves on."""
WEEK = timedelta(weeks=1)

_zones = cache(available_timezones)


def zone_of(name: str) -> ZoneInfo:
    if name not in _zones():
        raise Refusal("invalid", "That is not a time zone. One looks like Europe/Rome.", "unknown_zone")
    return ZoneInfo(name)


def moment_of(local: datetime, zone: str) -> int:
    """Milliseconds since 1970.

    A time that occurs twice is the first, and one that is skipped comes an hour later.
    """
    return round(local.replace(tzinfo=zone_of(zone)).timestamp() * 1000)


def next_weekly(local: datetime, zone: str, now: int) -> datetime:
    """The first evening of the series that is not over."""
    while moment_of(local, zone) + LASTS <= now:
        local += WEEK
    return local
