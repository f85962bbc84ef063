"""Finds routes: home over the roads that are built, and outward over the links that are free."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from app.engine import Seat
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Chain, Way

SHORTCUTS_PER_CITY = 3
MOST_SHORTCUTS = 60
"""The most shortcuts that are listed. Like `MOST_WAYS`, it is never reached on the standard maps."""
MOST_WAYS = 16
"""The most ways home from one place. A host's own map can have many thousands that each pay differently."""
_MOST_SEARCHED = 12
"""The most places from which shortcuts to one gate are tried."""

Owners: TypeAlias = dict[CityId, dict[CityId, Seat]]
Distances: TypeAlias = dict[CityId, int]


class _Approaches(NamedTuple):
    """How a chain that scores in full can come to a gate: by starting there, or by a shortcut."""

    found: list[tuple[int, Chain]]
    """Each chain, with the number of roads that it takes."""
    searched: set[CityId]


class Network:
    """Rome, the claimed cities, and the roads between them. It is immutable, so it caches its searches.

    Bots' threads share it with the server's, so a cache is copied before it is iterated over.
    """

    def __init__(
        self, board: Board, owners: Owners, distance: Distances, ways: dict[CityId, list[Way]]
    ) -> None:
        self.board = board
        self.owners = owners
        """For each place in the network, whose roads lead to which neighbour."""
        self.distance = distance
        """The fewest built roads between Rome and each place."""
        self._ways = ways
        self._gates: dict[CityId, dict[CityId, int]] | None = None
        self._approaches: dict[CityId, _Approaches] = {}
        self._extensions: dict[tuple[Seat, Chain], Network] = {}
        self._chains: dict[tuple[Seat, int], list[Chain]] = {}

    @classmethod
    def built(cls, board: Board, seats: int, turns: Iterable[tuple[Seat, Chain]]) -> "Network":
        rome = board.rome
        owners: Owners = {rome: {}}
        for seat, chain in turns:
            owners[chain[-1]] = {}
            for here, there in pairwise(chain):
                owners[here][there] = owners[there][here] = seat
        return cls(
            board, owners, _distances(board, owners, {rome: 0}, [rome]), {rome: [Way((rome,), (0,) * seats)]}
        )

    def __contains__(self, place: CityId) -> bool:
        return place in self.owners

    def grown(self, seat: Seat, chain: Chain) -> "Network":
        """The network after a turn. Its last link is a dead end, which changes no other way."""
        before, (gate, city) = self._with_roads(seat, chain[:-1]), chain[-2:]
        beside = self.board.links[city]
        after = Network(
            self.board,
            before.owners | {gate: before.owners[gate] | {city: seat}, city: {gate: seat}},
            before.distance | {city: before.distance[gate] + beside[gate]},
            dict(before._ways),
        )
        after._gates = gates = dict(self.gates)
        for place in (*beside.keys() & gates.keys(), city):
            if exits := after.exits(place):
                gates[place] = exits
            else:
                gates.pop(place, None)
        after._approaches = {
            place: known
            for place, known in before._approaches.copy().items()
            if known.searched.isdisjoint(beside)
        }
        return after

    def chains(self, seat: Seat, budget: int) -> list[Chain]:
        """Every single link that the budget pays for, and a few longer chains that would score in full.

        The number of all chains grows exponentially with the free links, and most of them only waste roads.
        """
        if (seat, budget) not in self._chains:
            chains = [
                (*approach, city)
                for gate, exits in self.gates.items()
                for spent, approach in (self._approaches.get(gate) or self._find_approaches(seat, gate)).found
                for city, roads in exits.items()
                if spent + roads <= budget
            ]
            surplus = set(sorted((chain for chain in chains if len(chain) > 2), key=len)[MOST_SHORTCUTS:])
            self._chains[seat, budget] = [chain for chain in chains if chain not in surplus]
        return self._chains[seat, budget]

    def exits(self, place: CityId) -> dict[CityId, int]:
        """The unclaimed cities next to a place, and the roads that it takes to reach them."""
        return {city: roads for city, roads in self.board.links[place].items() if city not in self.owners}

    @property
    def gates(self) -> dict[CityId, dict[CityId, int]]:
        """The places that have exits, with those exits."""
        if self._gates is None:
            links, inside = self.board.links, self.owners.keys()
            self._gates = {place: self.exits(place) for place in inside if not links[place].keys() <= inside}
        return self._gates

    def can_grow(self, budget: int) -> bool:
        return any(min(exits.values()) <= budget for exits in self.gates.values())

    def frontier(self) -> dict[CityId, int]:
        """The unclaimed cities next to the network, each with the fewest roads that reach it."""
        fewest: dict[CityId, int] = {}
        for exits in self.gates.values():
            for city, roads in exits.items():
                if city not in fewest or roads < fewest[city]:
                    fewest[city] = roads
        return fewest

    def ways_from(self, here: CityId) -> list[Way]:
        """The shortest ways to Rome, at a point a road: one for each distinct payout, up to `MOST_WAYS`."""
        if here not in self._ways:
            links, owners, ways = self.board.links[here], self.owners[here], []
            for there in self.steps_home(here):
                ways += _lengthened(self.ways_from(there), here, owners[there], links[there])
            self._ways[here] = _distinct(ways)
        return self._ways[here]

    def steps_home(self, here: CityId) -> list[CityId]:
        """The next places on the shortest ways to Rome."""
        links, distance = self.board.links[here], self.distance
        return [there for there in self.owners[here] if distance[there] + links[there] == distance[here]]

    def all_steps_home(self, city: CityId) -> dict[CityId, list[CityId]]:
        """For each place on a shortest way from the city, the next places."""
        steps, places = {}, [city]
        for here in places:
            if here not in steps:
                steps[here] = self.steps_home(here)
                places += steps[here]
        return steps

    def ways_after(self, seat: Seat, chain: Chain) -> list[Way]:
        """The ways home from the city that a legal chain reaches. All of them begin with its last link."""
        gate, city = chain[-2], chain[-1]
        if len(chain) == 2:
            ways = self._ways.get(gate) or self.ways_from(gate)
        elif len(chain) == 3:
            ways = self._ways_with_link(seat, chain[0], gate)
        else:
            ways = self._with_roads(seat, chain[:-1]).ways_from(gate)
        return _lengthened(ways, city, seat, self.board.links[gate][city])

    def _ways_with_link(self, seat: Seat, start: CityId, gate: CityId) -> list[Way]:
        """The ways home from the gate once it is linked to `start`. This usual case needs no search."""
        roads = self.board.links[start][gate]
        saved = self.distance[gate] - self.distance[start] - roads
        if saved < 0:
            return self.ways_from(gate)
        new = _lengthened(self.ways_from(start), gate, seat, roads)
        return new if saved else _distinct(self.ways_from(gate) + new)

    def _with_roads(self, seat: Seat, places: Chain) -> "Network":
        """The network as it would be with a seat's roads along some of its places."""
        if len(places) < 2:
            return self
        if (seat, places) not in self._extensions:
            owners = self.owners | {place: dict(self.owners[place]) for place in places}
            for here, there in pairwise(places):
                owners[here][there] = owners[there][here] = seat
            distance = _distances(self.board, owners, self.distance, places)
            # A place no further from Rome than the new roads cannot use them, so its ways stay valid.
            nearest = min(map(distance.__getitem__, places))
            ways = {place: ways for place, ways in self._ways.copy().items() if distance[place] <= nearest}
            self._extensions[seat, places] = Network(self.board, owners, distance, ways)
        return self._extensions[seat, places]

    def _find_approaches(self, seat: Seat, gate: CityId) -> _Approaches:
        """Finds chains of unbuilt links that would lie wholly on a shortest way home, cheapest first."""
        owners, distance, links = self.owners, self.distance, self.board.links
        longest, at_best = distance[gate], self.board.from_rome
        approaches = found, searched = _Approaches([], set())
        queue: list[tuple[int, Chain]] = [(0, (gate,))]
        while queue and len(found) <= SHORTCUTS_PER_CITY and len(searched) < _MOST_SEARCHED:
            spent, chain = heappop(queue)
            head = chain[0]
            if head in searched:
                continue
            searched.add(head)
            home = spent + distance[head]
            # The roads of a longer chain may open a still shorter way, of which only a part is the chain's.
            if home <= longest and (len(chain) <= 2 or home == self._with_roads(seat, chain).distance[gate]):
                found.append((spent, chain))
            if head != self.board.rome:
                built = owners[head]
                for before, roads in links[head].items():
                    if (
                        before in owners
                        and before not in built
                        and before not in searched
                        and spent + roads + at_best[before] <= longest
                    ):
                        heappush(queue, (spent + roads, (before, *chain)))
        self._approaches[gate] = approaches
        return approaches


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


def _distinct(ways: list[Way]) -> list[Way]:
    if len(ways) == 1:
        return ways
    by_payout: dict[tuple[int, ...], Way] = {}
    for way in ways:
        by_payout.setdefault(way.points, way)
    distinct = list(by_payout.values())
    return (
        distinct if len(distinct) <= MOST_WAYS else best_ways(distinct, range(len(ways[0].points)), MOST_WAYS)
    )


def best_ways(ways: list[Way], seats: Iterable[Seat], most: int) -> list[Way]:
    """Some of the ways, beginning with one that pays each of these seats most."""
    best = [max(ways, key=lambda way: way.points[seat]) for seat in seats]
    return list(dict.fromkeys([*best, *ways]))[:most]
