"""The events of the game's log. `Hid` goes to its seat alone."""

from typing import TypeAlias

from app.engine import Tagged


class Hid(Tagged, frozen=True):
    fingers: int


class Rolled(Tagged, frozen=True):
    die: int


Event: TypeAlias = Hid | Rolled
