"""Estimates what the built roads will earn from the cities that are not yet claimed."""

from app.games.caesars_empire.components import CityId, Treasure
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import State
from app.games.caesars_empire.rules.routes import Network


class Traffic:
    """Expected points by seat, assuming that whoever claims a city links it where that suits them best."""

    def __init__(self, board: Board, state: State, network: Network) -> None:
        self._board, self._state = board, state
        seats = len(state.seats)
        self.own = [0.0] * seats
        """The points from the cities next to the network, if the seat claims its share of them."""
        self.edges: dict[CityId, list[float]] = {}
        """For each of those cities, what its way home would earn each builder beyond the average rival."""

        payouts: dict[CityId, list[tuple[int, ...]]] = {}
        for gate in network.owners:
            if exits := network.exits(gate):
                ways = [way.points[:seats] for way in network.ways_from(gate)]
                for city in exits:
                    payouts.setdefault(city, []).extend(ways)
        ring = {city: self._link(city, ways) for city, ways in payouts.items()}
        self.near = self._paid_by(ring)
        reached = {*network.owners, *ring}
        ring = self._beyond(ring, reached)
        self.far = self._paid_by(ring)
        rest: dict[CityId, list[float]] = {}
        while ring := self._beyond(ring, reached):
            rest |= ring
        self.remote = self._paid_by(rest)

    def _rate(self, city: CityId) -> int:
        points = self._board.points
        return points.per_road_with_gold if self._state.treasures[city] is Treasure.GOLD else points.per_road

    def _link(self, city: CityId, ways: list[tuple[int, ...]]) -> list[float]:
        """How many roads of each seat will lie on the city's way home, averaged over who may claim it."""
        seats, rate = len(self.own), self._rate(city)
        chosen = ways * seats
        if len(ways) > 1:
            chosen = [max(ways, key=lambda way: way[seat] * seats - sum(way)) for seat in range(seats)]
        self.edges[city] = [
            rate * (1 + (way[seat] * seats - sum(way)) / (seats - 1)) for seat, way in enumerate(chosen)
        ]
        for seat, way in enumerate(chosen):
            self.own[seat] += rate * way[seat] / seats
        return [sum(roads) / seats for roads in zip(*chosen, strict=True)]

    def _beyond(self, ring: dict[CityId, list[float]], reached: set[CityId]) -> dict[CityId, list[float]]:
        """The next ring of cities, each as likely to go home through one inner neighbour as another."""
        inner: dict[CityId, list[list[float]]] = {}
        for city, roads in ring.items():
            for neighbour in self._board.links[city]:
                if neighbour not in reached:
                    inner.setdefault(neighbour, []).append(roads)
        reached.update(inner)
        return {
            city: ways[0] if len(ways) == 1 else [sum(roads) / len(ways) for roads in zip(*ways, strict=True)]
            for city, ways in inner.items()
        }

    def _paid_by(self, ring: dict[CityId, list[float]]) -> list[float]:
        paying = [roads for city, roads in ring.items() for _ in range(self._rate(city))]
        return [sum(roads) for roads in zip(*paying, strict=True)] or [0.0] * len(self.own)
