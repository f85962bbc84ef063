"""Finds routes: home over the roads that are built, and outward over the links that are free."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct

from app.engine import Seat
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.model.actions import Build
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Chain, Way

SHORTCUTS_PER_CITY = 3
MOST_SHORTCUTS = 60
"""The most shortcuts that are listed. Like `MOST_WAYS`, it is never reached on the standard maps."""
MOST_WAYS = 16
"""The most ways home from one place. A host's own map can have many thousands that each pay differently."""
_MOST_SEARCHED = 12
"""The most places from which shortcuts to one gate are tried."""

BUILDER = -1
"""Stands for whoever lays the next roads, so that what is found serves every seat.

The points of the ways in a network have a last entry for this seat.
"""

Owners: TypeAlias = dict[CityId, dict[CityId, Seat]]
Distances: TypeAlias = dict[CityId, int]
Ways: TypeAlias = dict[CityId, list[Way]]


class Route(Struct, frozen=True, gc=False):
    """A legal move, the roads that it takes, and the ways home from its city at a point a road."""

    build: Build
    city: CityId
    roads: int
    ways: list[Way]


class _Gate(Struct, frozen=True, gc=False):
    """The listed routes whose last link begins at one place of the network."""

    routes: list[Route]
    depends_on: tuple[CityId, ...]
    """The places that were searched for shortcuts, or that would be once they are claimed."""
    is_local: bool
    """Roads between other places cannot change the routes."""


class Network:
    """Rome, the claimed cities, and the roads between them. It is immutable, so it caches its searches.

    Bots' threads share it with the server's, so no cache may change its size while it is iterated over.
    """

    def __init__(self, board: Board, owners: Owners, distance: Distances, ways: Ways) -> None:
        self.board = board
        self.owners = owners
        """For each place in the network, whose roads lead to which neighbour."""
        self.distance = distance
        """The fewest built roads between Rome and each place."""
        self._ways = ways
        self._gates: dict[CityId, _Gate | None] = {}
        """The places that may have exits. Each is None until its routes are wanted."""
        self._listed: dict[int, list[Route]] = {}

    @classmethod
    def built(cls, board: Board, seats: int, turns: Iterable[tuple[Seat, Chain]]) -> "Network":
        rome = board.rome
        owners: Owners = {rome: {}}
        for seat, chain in turns:
            owners[chain[-1]] = {}
            for here, there in pairwise(chain):
                owners[here][there] = owners[there][here] = seat
        distance = _distances(board, owners, {rome: 0}, [rome])
        network = cls(board, owners, distance, {rome: [Way((rome,), (0,) * (seats + 1))]})
        for place in owners:
            if not board.links[place].keys() <= owners.keys():
                network._gates[place] = None
                # Found now, so that all networks that a search grows from this one inherit them.
                network.ways_from(place)
        return network

    def __contains__(self, place: CityId) -> bool:
        return place in self.owners

    def grown(self, seat: Seat, chain: Chain) -> "Network":
        """The network after a turn. Its last link is a dead end, which changes no other way."""
        before, changed = self._with_roads(seat, chain[:-1]) if len(chain) > 2 else (self, set())
        gate, city = chain[-2:]
        beside = self.board.links[city]
        after = Network(
            self.board,
            before.owners | {gate: before.owners[gate] | {city: seat}, city: {gate: seat}},
            before.distance | {city: before.distance[gate] + beside[gate]},
            before._ways.copy(),
        )
        changed.add(city)
        gates = after._gates
        for place, known in self._gates.items():
            if not (known and changed.isdisjoint(known.depends_on) and (before is self or known.is_local)):
                gates[place] = None
            elif place in beside:
                routes = [route for route in known.routes if route.city != city]
                gates[place] = _Gate(routes, known.depends_on, known.is_local)
            elif known.routes:
                gates[place] = known
        gates[city] = None
        return after

    def routes(self, budget: int) -> list[Route]:
        """Every single link that the budget pays for, and a few longer chains that would score in full.

        The number of all chains grows exponentially with the free links, and most of them only waste roads.
        """
        if budget not in self._listed:
            routes = [
                route
                for place, known in self._gates.items()
                for route in (known or self._search(place)).routes
                if route.roads <= budget
            ]
            if len(routes) > MOST_SHORTCUTS:
                chains = sorted(
                    (route.build.chain for route in routes if len(route.build.chain) > 2), key=len
                )
                surplus = set(chains[MOST_SHORTCUTS:])
                routes = [route for route in routes if route.build.chain not in surplus]
            self._listed[budget] = routes
        return self._listed[budget]

    def known_route(self, chain: Chain, budget: int) -> Route | None:
        """The chain's route, if it has already been found and the budget pays for it."""
        known = self._gates.get(chain[-2]) if len(chain) > 1 else None
        for route in known.routes if known else ():
            if route.build.chain == chain and route.roads <= budget:
                return route
        return None

    def route(self, seat: Seat, chain: Chain) -> Route:
        """For any legal chain. All of its ways home begin with its last link."""
        gate, city = chain[-2:]
        ways = _lengthened(self._ways_along(seat, chain[:-1]), city, seat, self.board.links[gate][city])
        return Route(Build(chain), city, self.board.roads_along(chain), ways)

    def exits(self, place: CityId) -> dict[CityId, int]:
        """The unclaimed cities next to a place, and the roads that it takes to reach them."""
        exits, owners = {}, self.owners
        for city, roads in self.board.links[place].items():
            if city not in owners:
                exits[city] = roads
        return exits

    def can_grow(self, budget: int) -> bool:
        for place in reversed(self._gates):
            for city, roads in self.board.links[place].items():
                if roads <= budget and city not in self.owners:
                    return True
        return False

    def ways_from(self, here: CityId) -> list[Way]:
        """The shortest ways to Rome, at a point a road: one for each distinct payout, up to `MOST_WAYS`."""
        if here not in self._ways:
            links, distance, ways = self.board.links[here], self.distance, []
            for there, owner in self.owners[here].items():
                if distance[there] + links[there] == distance[here]:
                    ways += _lengthened(self.ways_from(there), here, owner, links[there])
            self._ways[here] = distinct(ways)
        return self._ways[here]

    def steps_home(self, city: CityId) -> dict[CityId, list[CityId]]:
        """For each place on a shortest way from the city, the next places."""
        links, distance, steps, places = self.board.links, self.distance, {}, [city]
        for here in places:
            if here not in steps:
                steps[here] = [
                    to for to in self.owners[here] if distance[to] + links[here][to] == distance[here]
                ]
                places += steps[here]
        return steps

    def _ways_along(self, seat: Seat, places: Chain) -> list[Way]:
        """The ways home from the last place, once the seat has roads along all. One link needs no search."""
        start, gate = places[0], places[-1]
        if len(places) == 1:
            return self.ways_from(gate)
        if len(places) > 2:
            return self._with_roads(seat, places)[0].ways_from(gate)
        roads = self.board.links[start][gate]
        saved = self.distance[gate] - self.distance[start] - roads
        if saved < 0:
            return self.ways_from(gate)
        new = _lengthened(self.ways_from(start), gate, seat, roads)
        return new if saved else distinct(self.ways_from(gate) + new)

    def _with_roads(self, seat: Seat, places: Chain) -> tuple["Network", set[CityId]]:
        """The network with a seat's roads along some of its places, and the places whose ways may change."""
        owners, links, ways = self.owners.copy(), self.board.links, self._ways.copy()
        for here, there in pairwise(places):
            owners[here], owners[there] = owners[here] | {there: seat}, owners[there] | {here: seat}
        distance, changed = _distances(self.board, owners, self.distance, places), list(places[1:])
        for here in changed:
            ways.pop(here, None)
            for there in owners[here]:
                if distance[there] == distance[here] + links[here][there] and there not in changed:
                    changed.append(there)
        return Network(self.board, owners, distance, ways), set(changed)

    def _search(self, gate: CityId) -> _Gate:
        """Finds chains of unbuilt links that would lie wholly on a shortest way home, cheapest first."""
        owners, distance, links = self.owners, self.distance, self.board.links
        longest, at_best, exits = distance[gate], self.board.from_rome, self.exits(gate)
        routes: list[Route] = []
        searched: list[CityId] = []
        unclaimed, is_local, most = [], True, (1 + SHORTCUTS_PER_CITY) * len(exits)
        queue: list[tuple[int, Chain, int]] = [(0, (gate,), longest)]
        while queue and len(routes) < most and len(searched) < _MOST_SEARCHED:
            spent, chain, shortest = heappop(queue)
            head, ways = chain[0], None
            if head in searched:
                continue
            searched.append(head)
            if spent + distance[head] <= shortest:
                shortest = spent + distance[head]
                if len(chain) <= 2:
                    ways = self._ways_along(BUILDER, chain)
                else:
                    # Its roads may open a still shorter way, of which only a part is the chain's.
                    extended, is_local = self._with_roads(BUILDER, chain)[0], False
                    ways = extended.ways_from(gate) if shortest == extended.distance[gate] else None
            if ways:
                for city, roads in exits.items():
                    home = _lengthened(ways, city, BUILDER, roads)
                    routes.append(Route(Build((*chain, city)), city, spent + roads, home))
            if head != self.board.rome:
                for before, roads in links[head].items():
                    if spent + roads + at_best[before] > longest or before in owners[head]:
                        continue
                    if before not in owners:
                        unclaimed.append(before)
                    elif before not in searched:
                        heappush(queue, (spent + roads, (before, *chain), shortest))
        known = self._gates[gate] = _Gate(routes, (*searched, *unclaimed), is_local)
        return known


def _distances(board: Board, owners: Owners, known: Distances, touched: Iterable[CityId]) -> Distances:
    """Dijkstra's algorithm. New roads only shorten ways, so it starts at the places that they touch."""
    distance, links = dict(known), board.links
    queue = sorted([(distance[place], place) for place in touched])
    while queue:
        roads, here = heappop(queue)
        for there in owners[here]:
            further = roads + links[here][there]
            if there not in distance or further < distance[there]:
                distance[there] = further
                heappush(queue, (further, there))
    return distance


def _lengthened(ways: list[Way], city: CityId, owner: Seat, roads: int) -> list[Way]:
    longer = []
    for way in ways:
        points = list(way.points)
        points[owner] += roads
        longer.append(Way((city,) + way.cities, tuple(points)))  # noqa: RUF005 (a third faster)
    return longer


def distinct(ways: list[Way]) -> list[Way]:
    if len(ways) == 1:
        return ways
    by_payout: dict[tuple[int, ...], Way] = {}
    for way in ways:
        by_payout.setdefault(way.points, way)
    kept = list(by_payout.values())
    return kept if len(kept) <= MOST_WAYS else best_ways(kept, range(len(ways[0].points)), MOST_WAYS)


def best_ways(ways: list[Way], seats: Iterable[Seat], most: int) -> list[Way]:
    """Some of the ways, beginning with one that pays each of these seats most."""
    best = [max(ways, key=lambda way: way.points[seat]) for seat in seats]
    return list(dict.fromkeys([*best, *ways]))[:most]
