"""Finding ways: home over the roads that are built, and outward over the links that are free."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice, pairwise

from app.engine import Seat
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.state import Chain, State, Way

SHORTCUTS_PER_CITY = 3


class Network:
    """Rome, the claimed cities, and the roads between them. Never changed, so it keeps what it finds."""

    def __init__(self, board: Board, seats: int, owners: dict[CityId, dict[CityId, Seat]]) -> None:
        self.board = board
        self.owners = owners
        """For each place in the network, whose roads lead to which neighbour."""
        self._seats = seats
        self._ways = {board.rome: [Way((board.rome,), (0,) * seats)]}

    @classmethod
    def of(cls, board: Board, state: State) -> "Network":
        owners: dict[CityId, dict[CityId, Seat]] = {board.rome: {}}
        for claim in state.claims:
            owners[claim.city] = {}
            for here, there in pairwise(claim.chain):
                owners[here][there] = owners[there][here] = claim.seat
        return cls(board, len(state.seats), owners)

    def __contains__(self, place: CityId) -> bool:
        return place in self.owners

    def with_roads(self, seat: Seat, places: Chain) -> "Network":
        """The network as it would be with a seat's roads along some of its places."""
        if len(places) < 2:
            return self
        owners = self.owners | {place: dict(self.owners[place]) for place in places}
        for here, there in pairwise(places):
            owners[here][there] = owners[there][here] = seat
        return Network(self.board, self._seats, owners)

    def exits(self, place: CityId) -> dict[CityId, int]:
        """The unclaimed cities next to a place, and the roads that it takes to reach them."""
        return {city: roads for city, roads in self.board.links[place].items() if city not in self.owners}

    @cached_property
    def frontier(self) -> dict[CityId, int]:
        """The unclaimed cities next to the network, each with the fewest roads that reach it."""
        fewest: dict[CityId, int] = {}
        for place in self.owners:
            for city, roads in self.exits(place).items():
                fewest[city] = min(roads, fewest.get(city, roads))
        return fewest

    @cached_property
    def distance(self) -> dict[CityId, int]:
        """The fewest built roads between Rome and each place, by Dijkstra's algorithm."""
        distance: dict[CityId, int] = {}
        queue = [(0, self.board.rome)]
        while queue:
            roads, here = heappop(queue)
            if here not in distance:
                distance[here] = roads
                for there in self.owners[here]:
                    if there not in distance:
                        heappush(queue, (roads + self.board.links[here][there], there))
        return distance

    def ways_from(self, here: CityId) -> list[Way]:
        """The ways to Rome with the fewest roads, at a point a road: one for each different payout."""
        if here not in self._ways:
            by_payout: dict[tuple[int, ...], Way] = {}
            for there, owner in self.owners[here].items():
                roads = self.board.links[here][there]
                if self.distance[there] + roads == self.distance[here]:
                    for rest in self.ways_from(there):
                        way = _lengthened(rest, here, owner, roads)
                        by_payout.setdefault(way.points, way)
            self._ways[here] = list(by_payout.values())
        return self._ways[here]

    def ways_after(self, seat: Seat, chain: Chain) -> list[Way]:
        """The ways home from the city that a legal chain reaches. All of them begin with its last link."""
        gate, city = chain[-2:]
        rests = self.with_roads(seat, chain[:-1]).ways_from(gate)
        return [_lengthened(rest, city, seat, self.board.links[gate][city]) for rest in rests]


def _lengthened(way: Way, city: CityId, owner: Seat, roads: int) -> Way:
    points = list(way.points)
    points[owner] += roads
    return Way((city, *way.cities), tuple(points))


def chains(network: Network, seat: Seat, budget: int) -> Iterator[Chain]:
    """Every single link that the budget pays for, and a few longer chains that would score in full.

    The number of all chains grows exponentially with the free links, and most of them only waste roads.
    """
    for gate in network.owners:
        if exits := network.exits(gate):
            shortcuts = islice(_shortcuts(network, seat, gate), SHORTCUTS_PER_CITY)
            for spent, approach in ((0, (gate,)), *shortcuts):
                yield from ((*approach, city) for city, roads in exits.items() if spent + roads <= budget)


def _shortcuts(network: Network, seat: Seat, gate: CityId) -> Iterator[tuple[int, Chain]]:
    """Free chains into a claimed city that would lie wholly on a shortest way home, cheapest first."""
    seen: set[CityId] = set()
    queue: list[tuple[int, Chain]] = [(0, (gate,))]
    while queue:
        spent, chain = heappop(queue)
        head = chain[0]
        if head in seen or spent > network.distance[gate]:
            continue
        seen.add(head)
        home = spent + network.distance[head]
        if (
            spent
            and home <= network.distance[gate]
            and home == network.with_roads(seat, chain).distance[gate]
        ):
            yield spent, chain
        if head != network.board.rome:
            for before, roads in network.board.links[head].items():
                if before in network and before not in network.owners[head]:
                    heappush(queue, (spent + roads, (before, *chain)))
