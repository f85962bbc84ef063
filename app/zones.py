"""Reads the name of a time zone."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from app.refusal import Refusal

_zones = cache(available_timezones)


def zone_of(name: str) -> ZoneInfo:
    if name not in _zones():
        raise Refusal("invalid", "That is not a time zone. One looks like Europe/Rome.", "unknown_zone")
    return ZoneInfo(name)
