"""Works out a player's nights and holidays, within limits that keep anyone from stalling a game."""

from datetime import UTC, datetime, time, timedelta
from typing import Annotated, NamedTuple, Self, TypeAlias

from msgspec import Meta, Struct

from app.refusal import Refusal
from app.tables.model.pace import DAY, HOUR, MINUTE
from app.tables.model.table import RestKind
from app.zones import zone_of

MOST_HOURS_ASLEEP = 10
FEWEST_HOURS_AWAKE = 12
"""Between two nights. Otherwise one could sleep all day by changing the hours or the zone."""
HOLIDAYS_A_YEAR = 20

TimeOfDay: TypeAlias = Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]


class SleepingHours(Struct, frozen=True, forbid_unknown_fields=True):
    start: TimeOfDay
    end: TimeOfDay
    zone: Annotated[str, Meta(max_length=64)]

    @property
    def length(self) -> timedelta:
        start, end = (
            timedelta(hours=int(each[:2]), minutes=int(each[3:])) for each in (self.start, self.end)
        )
        return (end - start) % timedelta(days=1)

    def check(self) -> None:
        zone_of(self.zone)
        if not timedelta(0) < self.length <= timedelta(hours=MOST_HOURS_ASLEEP):
            message = f"Sleeping hours can last up to {MOST_HOURS_ASLEEP} hours."
            raise Refusal("invalid", message, "sleep_too_long", most=MOST_HOURS_ASLEEP)

    def night_after(self, earliest: int) -> tuple[int, int]:
        """The first night that is not over by then, cut to begin no earlier."""
        zone = zone_of(self.zone)
        yesterday = datetime.fromtimestamp(earliest / 1000, zone).date() - timedelta(days=1)
        start = datetime.combine(yesterday, time.fromisoformat(self.start), zone)
        while (end := round((start + self.length).timestamp() * 1000)) <= earliest + MINUTE:
            start += timedelta(days=1)
        return max(earliest, round(start.timestamp() * 1000)), end


class Schedule(NamedTuple):
    """`RestRow` explains the fields."""

    hours: SleepingHours | None = None
    night_starts_at: int | None = None
    night_ends_at: int | None = None
    woke_at: int = 0
    holiday_until: int = 0
    holiday_year: int = 0
    holiday_days: int = 0

    def asleep_until(self, now: int) -> int | None:
        start, end = self.night_starts_at, self.night_ends_at
        return end if start is not None and end is not None and start <= now < end else None

    def rest_at(self, now: int) -> tuple[RestKind, int]:
        """Why the player rests, and until when. That is `now` if they do not."""
        until = max(now, self.holiday_until, self.asleep_until(now) or 0)
        return "holiday" if self.holiday_until > now else "sleep", until

    def days_left(self, now: int) -> int:
        return HOLIDAYS_A_YEAR - (self.holiday_days if self.holiday_year == _year(now) else 0)

    def with_hours(self, hours: SleepingHours | None, now: int) -> Self:
        """A night that is under way stays as it is."""
        return self._replace(hours=hours).at(now)

    def at(self, now: int) -> Self:
        """With the next night, unless one is under way."""
        if self.asleep_until(now):
            return self
        is_over = self.night_ends_at is not None and self.night_ends_at <= now
        woke_at = (is_over and self.night_ends_at) or self.woke_at
        earliest = max(now, woke_at + FEWEST_HOURS_AWAKE * HOUR)
        start, end = self.hours.night_after(earliest) if self.hours else (None, None)
        return self._replace(night_starts_at=start, night_ends_at=end, woke_at=woke_at)

    def with_holiday(self, days: int, now: int) -> Self:
        """It ends so many days from now. Whole days that were left of a running one are given back."""
        is_this_year = self.holiday_year == _year(now)
        unused = max(0, self.holiday_until - now) // DAY if is_this_year else 0
        if days > (left := self.days_left(now) + unused):
            message = f"You have {left} days of holiday left this year."
            raise Refusal("forbidden", message, "holiday_too_long", left=left)
        taken = HOLIDAYS_A_YEAR - left + days
        return self._replace(holiday_until=now + days * DAY, holiday_year=_year(now), holiday_days=taken)


def _year(now: int) -> int:
    return datetime.fromtimestamp(now / 1000, UTC).year
