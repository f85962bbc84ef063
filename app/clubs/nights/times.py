"""A night's time is local to one zone, so a weekly night keeps its hour when the clocks change."""

from datetime import datetime, timedelta

from app.tables.model.pace import HOUR
from app.zones import zone_of

LASTS = 8 * HOUR
"""From its start until a night is over, and a weekly one moves on."""
WEEK = timedelta(weeks=1)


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
