"""One side of the board, indexed for the rules."""

from collections.abc import Sequence
from itertools import pairwise

from app.games.caesars_empire.components import CityId, Components, MapSize, RegionId


class Board:
    def __init__(self, components: Components, size: MapSize) -> None:
        side = components.map(size)
        self.rome = components.rome.id
        self.points = components.points
        self.cities = {city.id: city for city in side.cities}

        self.regions: dict[RegionId, list[CityId]] = {}
        for city in side.cities:
            self.regions.setdefault(city.region, []).append(city.id)

        self.links: dict[CityId, dict[CityId, int]] = {place: {} for place in (self.rome, *self.cities)}
        """The roads that it takes to get from each place to each of its neighbours."""
        for link in side.links:
            here, there = link.between
            self.links[here][there] = self.links[there][here] = link.roads

        self.from_rome = {self.rome: 0}
        """The fewest roads to each place if every link were built."""
        unsettled = [self.rome]
        for here in unsettled:
            for there, roads in self.links[here].items():
                if (further := self.from_rome[here] + roads) < self.from_rome.get(there, further + 1):
                    self.from_rome[there] = further
                    unsettled.append(there)

    def roads_along(self, places: Sequence[CityId]) -> int:
        if len(places) == 2:
            return self.links[places[0]][places[1]]
        roads = 0
        for here, there in pairwise(places):
            roads += self.links[here][there]
        return roads
