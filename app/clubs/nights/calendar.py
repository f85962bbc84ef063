"""Writes a night as an iCalendar file."""

from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from app.clubs.nights.storage import REMINDER, Night
from app.zones import zone_of

_USUAL_LENGTH = timedelta(hours=3)


def calendar_file(night: Night, club_name: str, club_url: str) -> bytes:
    """The time is given in the night's own zone, so that it repeats rightly when the clocks change."""
    start = datetime.fromisoformat(night.local_time).replace(tzinfo=zone_of(night.zone))
    summary = f"{club_name}: {night.title}" if night.title else club_name
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", summary)
    alarm.add("trigger", -timedelta(milliseconds=REMINDER))
    event = Event()
    fields = {
        "uid": f"{night.id}@ludi-romani",
        "dtstamp": datetime.now(UTC),
        "dtstart": start,
        "duration": _USUAL_LENGTH,
        "summary": summary,
        "description": "\n".join(filter(None, [club_url, night.call_url])),
        "url": club_url,
        "rrule": {"freq": "weekly"} if night.weekly else None,
    }
    for name, field in fields.items():
        if field:
            event.add(name, field)
    event.add_component(alarm)
    calendar = Calendar()
    calendar.add("prodid", "-//Ludi Romani//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(start.date() - timedelta(days=366), start.date() + timedelta(days=3660))
    return bytes(calendar.to_ical())
