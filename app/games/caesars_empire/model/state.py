"""The state of a game in progress. Who owns which road, city and treasure follows from the claims."""

from typing import TypeAlias

from msgspec import Struct

from app.engine import Seat, Tagged
from app.games.caesars_empire.components import CityId, MapSize, Treasure

Chain: TypeAlias = tuple[CityId, ...]
"""The places along one turn's new roads, ending with the city that they reach."""


class Way(Struct, frozen=True, gc=False):
    """A way from a new city to Rome, and what it pays each seat."""

    cities: tuple[CityId, ...]
    points: tuple[int, ...]


class Claim(Struct, frozen=True, gc=False):
    """One turn. Its way is missing only while the mover is choosing it."""

    seat: Seat
    chain: Chain
    way: Way | None

    @property
    def city(self) -> CityId:
        return self.chain[-1]


class Building(Tagged, frozen=True):
    seat: Seat


class ChoosingWay(Tagged, frozen=True):
    seat: Seat
    ways: list[Way]


class Over(Tagged, frozen=True):
    pass


Phase: TypeAlias = Building | ChoosingWay | Over


class State(Struct, dict=True):
    """A game in progress. Its `__dict__` is not stored, and caches `network_of` and `holdings_of`."""

    map: MapSize
    whole_regions: bool
    start: Seat
    treasures: dict[CityId, Treasure]
    """The treasures as they were dealt. Each belongs to whoever claims its city."""
    roads_left: list[int]
    claims: list[Claim]
    """Claims are only appended, and only the last one's way is ever changed. The caches rely on that."""
    phase: Phase

    @property
    def seats(self) -> range:
        return range(len(self.roads_left))

    def cities_of(self, seat: Seat) -> list[CityId]:
        return [claim.chain[-1] for claim in self.claims if claim.seat == seat]
