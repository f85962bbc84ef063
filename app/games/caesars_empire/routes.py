"""Finding ways: home over the roads that are built, and outward over the links that are free."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice, pairwise
from operator import attrgetter
from typing import TypeAlias

from app.engine import Seat
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.state import Chain, State, Way

SHORTCUTS_PER_CITY = 3
_NETWORKS_KEPT = 256

Owners: TypeAlias = dict[CityId, dict[CityId, Seat]]
Claims: TypeAlias = tuple[tuple[Seat, Chain], ...]
Distances: TypeAlias = dict[CityId, int]

_roads_of = attrgetter("seat", "chain")


class Network:
    """Rome, the claimed cities, and the roads between them. Never changed, so it keeps what it finds."""

    def __init__(
        self, board: Board, seats: int, owners: Owners, extends: tuple[Distances, Chain] | None = None
    ) -> None:
        self.board = board
        self.owners = owners
        """For each place in the network, whose roads lead to which neighbour."""
        self._seats = seats
        self._extends = extends or ({board.rome: 0}, (board.rome,))
        """The distances before the latest roads were laid, and the places that those roads touch."""
        self._ways = {board.rome: [Way((board.rome,), (0,) * seats)]}
        self._extensions: dict[tuple[Seat, Chain], Network] = {}
        self._chains: dict[tuple[Seat, int], list[Chain]] = {}

    @staticmethod
    def of(board: Board, state: State) -> "Network":
        return _network(board, len(state.seats), tuple(map(_roads_of, state.claims)))

    def __contains__(self, place: CityId) -> bool:
        return place in self.owners

    def with_roads(self, seat: Seat, places: Chain) -> "Network":
        """The network as it would be with a seat's roads along some of its places."""
        if len(places) < 2:
            return self
        if (seat, places) not in self._extensions:
            owners = self.owners | {place: dict(self.owners[place]) for place in places}
            for here, there in pairwise(places):
                owners[here][there] = owners[there][here] = seat
            self._extensions[seat, places] = Network(self.board, self._seats, owners, (self.distance, places))
            # No shortest way from the place nearest to Rome can use the new roads.
            nearest = min(places, key=self.distance.__getitem__)
            self._extensions[seat, places]._ways[nearest] = self.ways_from(nearest)
        return self._extensions[seat, places]

    def grown(self, seat: Seat, chain: Chain) -> "Network":
        """The network after a turn. Its last link is a dead end, which changes no other way."""
        before, (gate, city) = self.with_roads(seat, chain[:-1]), chain[-2:]
        owners = before.owners | {gate: before.owners[gate] | {city: seat}, city: {gate: seat}}
        after = Network(self.board, self._seats, owners)
        after.distance = before.distance | {city: before.distance[gate] + self.board.links[gate][city]}
        after._ways = dict(before._ways)
        after.gates = gates = dict(self.gates)
        for place in (*self.board.links[city].keys() & gates.keys(), city):
            if exits := after.exits(place):
                gates[place] = exits
            else:
                gates.pop(place, None)
        return after

    def chains(self, seat: Seat, budget: int) -> list[Chain]:
        """Every single link that the budget pays for, and a few longer chains that would score in full.

        The number of all chains grows exponentially with the free links, and most of them only waste roads.
        """
        if (seat, budget) not in self._chains:
            self._chains[seat, budget] = [
                (*approach, city)
                for gate, exits in self.gates.items()
                for spent, approach in (
                    (0, (gate,)),
                    *islice(_shortcuts(self, seat, gate), SHORTCUTS_PER_CITY),
                )
                for city, roads in exits.items()
                if spent + roads <= budget
            ]
        return self._chains[seat, budget]

    def exits(self, place: CityId) -> dict[CityId, int]:
        """The unclaimed cities next to a place, and the roads that it takes to reach them."""
        return {city: roads for city, roads in self.board.links[place].items() if city not in self.owners}

    @cached_property
    def gates(self) -> dict[CityId, dict[CityId, int]]:
        """The places that have exits, with those exits."""
        links, inside = self.board.links, self.owners.keys()
        return {place: self.exits(place) for place in inside if not links[place].keys() <= inside}

    @cached_property
    def frontier(self) -> dict[CityId, int]:
        """The unclaimed cities next to the network, each with the fewest roads that reach it."""
        fewest: dict[CityId, int] = {}
        for exits in self.gates.values():
            for city, roads in exits.items():
                if city not in fewest or roads < fewest[city]:
                    fewest[city] = roads
        return fewest

    @cached_property
    def distance(self) -> Distances:
        """The fewest built roads between Rome and each place, by Dijkstra's algorithm.

        New roads only shorten ways, so the search starts where they lie.
        """
        known, touched = self._extends
        distance, links = dict(known), self.board.links
        queue = sorted([(distance[place], place) for place in touched])
        while queue:
            roads, here = heappop(queue)
            for there in self.owners[here]:
                further = roads + links[here][there]
                if there not in distance or further < distance[there]:
                    distance[there] = further
                    heappush(queue, (further, there))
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
        network = self if len(chain) == 2 else self.with_roads(seat, chain[:-1])
        roads = self.board.links[gate][city]
        return [_lengthened(rest, city, seat, roads) for rest in network.ways_from(gate)]


_recent: OrderedDict[tuple[Board, int, Claims], Network] = OrderedDict()


def _network(board: Board, seats: int, claims: Claims) -> Network:
    """Passing the turn, listing the actions, previewing them and judging the next all ask for the same.

    The turn after grows from it, and inherits what its roads leave as it was.
    """
    if network := _recent.get((board, seats, claims)):
        return network
    if claims and (before := _recent.get((board, seats, claims[:-1]))):
        network = before.grown(*claims[-1])
    else:
        owners: Owners = {board.rome: {}}
        for seat, chain in claims:
            owners[chain[-1]] = {}
            for here, there in pairwise(chain):
                owners[here][there] = owners[there][here] = seat
        network = Network(board, seats, owners)
    _recent[board, seats, claims] = network
    if len(_recent) > _NETWORKS_KEPT:
        _recent.popitem(last=False)
    return network


def _lengthened(way: Way, city: CityId, owner: Seat, roads: int) -> Way:
    points = list(way.points)
    points[owner] += roads
    return Way((city, *way.cities), tuple(points))


def _shortcuts(network: Network, seat: Seat, gate: CityId) -> Iterator[tuple[int, Chain]]:
    """Free chains into a claimed city that would lie wholly on a shortest way home, cheapest first."""
    owners, distance, links = network.owners, network.distance, network.board.links
    longest, at_best = distance[gate], network.board.from_rome
    seen: set[CityId] = set()
    queue: list[tuple[int, Chain]] = [(0, (gate,))]
    while queue:
        spent, chain = heappop(queue)
        head = chain[0]
        if head in seen:
            continue
        seen.add(head)
        home = spent + distance[head]
        # The roads of a longer chain may open a still shorter way, of which only a part is the chain's.
        if (
            spent
            and home <= longest
            and (len(chain) == 2 or home == network.with_roads(seat, chain).distance[gate])
        ):
            yield spent, chain
        if head != network.board.rome:
            built = owners[head]
            for before, roads in links[head].items():
                if (
                    before in owners
                    and before not in built
                    and before not in seen
                    and spent + roads + at_best[before] <= longest
                ):
                    heappush(queue, (spent + roads, (before, *chain)))
