from datetime import datetime
from random import Random

import pytest

from app.rests.schedule import Schedule, SleepingHours
from app.tables.model.pace import DAY, HOUR, MINUTE
from tests.rig.offline_table import refused

BERLIN = SleepingHours("23:00", "07:00", "Europe/Berlin")


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


@pytest.mark.parametrize(
    ("now", "start", "end"),
    [
        ("2027-01-10T12:00Z", "2027-01-10T22:00Z", "2027-01-11T06:00Z"),
        ("2027-01-11T03:00Z", "2027-01-11T03:00Z", "2027-01-11T06:00Z"),
        ("2027-03-27T12:00Z", "2027-03-27T22:00Z", "2027-03-28T05:00Z"),
        ("2027-10-30T12:00Z", "2027-10-30T21:00Z", "2027-10-31T06:00Z"),
    ],
)
def test_a_night_follows_the_players_own_clock(now, start, end):
    schedule = Schedule().with_hours(BERLIN, at(now))
    assert (schedule.night_starts_at, schedule.night_ends_at) == (at(start), at(end))


@pytest.mark.parametrize("end", ["09:01", "23:00"])
def test_sleeping_hours_are_bounded(end):
    with refused("sleep_too_long"):
        SleepingHours("23:00", end, "UTC").check()


def test_changing_the_hours_again_and_again_never_stops_a_clock_for_half_the_time():
    rng, schedule, asleep, start = Random(0), Schedule(), 0, at("2027-01-10T12:00Z")
    times = range(start, start + 11 * DAY, 30 * MINUTE)
    for now in times:
        hour = now // HOUR % 24
        hours = SleepingHours(f"{hour:02}:00", f"{(hour + 10) % 24:02}:00", "UTC")
        schedule = schedule.with_hours(None, now) if rng.random() < 0.1 else schedule
        schedule = schedule.with_hours(hours, now)
        asleep += schedule.asleep_until(now) is not None
    assert 0.4 < asleep / len(times) < 0.5


def test_holidays_are_counted_by_the_year_and_whole_unused_days_come_back():
    now = at("2027-06-01T12:00Z")
    back = Schedule().with_holiday(14, now).with_holiday(0, now + 3 * DAY + HOUR)
    assert (back.days_left(now), back.rest_at(now + 4 * DAY)[1]) == (16, now + 4 * DAY)
    with refused("holiday_too_long"):
        back.with_holiday(17, now + 4 * DAY)
    assert back.days_left(at("2028-01-01T00:00Z")) == 20
