"""The events of the game's log. Nothing in this game is secret."""

from typing import TypeAlias

from app.engine import Seat, Tagged
from app.games.caesars_empire.components import CityId, Treasure


class StartDrawn(Tagged, frozen=True):
    seat: Seat


class Claimed(Tagged, frozen=True):
    """A whole turn, logged once its way home has paid `points` to each seat."""

    seat: Seat
    city: CityId
    treasure: Treasure
    roads: int
    points: tuple[int, ...]


class Skipped(Tagged, frozen=True):
    seat: Seat


class RoadsRanOut(Tagged, frozen=True):
    """The game ends with cities left over."""

    unclaimed: int


Event: TypeAlias = StartDrawn | Claimed | Skipped | RoadsRanOut
