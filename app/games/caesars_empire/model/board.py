"""One side of the board, indexed for the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from app.games.caesars_empire.components import GOODS, CityId, Components, MapSize, RegionId, Treasure


class Board:
    def __init__(self, components: Components, size: MapSize) -> None:
        side = components.map(size)
        self.rome = components.rome.id
        self.points = components.points
        self.per_road = dict.fromkeys(GOODS, self.points.per_road) | {
            Treasure.GOLD: self.points.per_road_with_gold
        }
        self.next_different_good = _increments(self.points.different_goods)
        self.next_same_good = _increments(self.points.same_goods)
        self.next_gold = _increments(self.points.gold)
        self.cities = {city.id: city for city in side.cities}

        self.regions: dict[RegionId, list[CityId]] = {}
        self.region_values = Counter[RegionId]()
        for city in side.cities:
            self.regions.setdefault(city.region, []).append(city.id)
            self.region_values[city.region] += city.value

        self.links: dict[CityId, dict[CityId, int]] = {place: {} for place in (self.rome, *self.cities)}
        """The roads that it takes to get from each place to each of its neighbours."""
        for link in side.links:
            here, there = link.between
            self.links[here][there] = self.links[there][here] = link.roads
        self.longest_link = max(link.roads for link in side.links)

        self.from_rome = {self.rome: 0}
        """The fewest roads to each place if every link were built."""
        unsettled = [self.rome]
        for here in unsettled:
            for there, roads in self.links[here].items():
                if (further := self.from_rome[here] + roads) < self.from_rome.get(there, further + 1):
                    self.from_rome[there] = further
                    unsettled.append(there)

    def roads_along(self, places: Sequence[CityId]) -> int:
        roads = 0
        for here, there in pairwise(places):
            roads += self.links[here][there]
        return roads


def _increments(scale: Sequence[int]) -> list[int]:
    """What one more token adds to a set of 0, 1, 2 … tokens."""
    return [more - fewer for fewer, more in pairwise([0, *scale])]
