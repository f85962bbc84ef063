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

    def roads_along(self, places: Sequence[CityId]) -> int:
        roads = 0
        for here, there in pairwise(places):
            roads += self.links[here][there]
        return roads
