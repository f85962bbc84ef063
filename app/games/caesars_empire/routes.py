"""Finding ways: home over the roads that are built, and outward over the links that are free."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice, pairwise
from typing import TypeAlias

from app.engine import Seat
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.state import Chain, Claim, Way

Network: TypeAlias = dict[CityId, dict[CityId, Seat]]
"""Rome and every claimed city, each with the owner of the roads to its neighbours."""

SHORTCUTS_PER_CITY = 3


def network_of(board: Board, claims: Iterable[Claim]) -> Network:
    network: Network = {board.rome: {}}
    for claim in claims:
        network[claim.city] = {}
        for here, there in pairwise(claim.chain):
            network[here][there] = network[there][here] = claim.seat
    return network


def extended(network: Network, seat: Seat, chain: Chain) -> Network:
    """The network as it would be after a seat builds a chain."""
    after = network | {place: dict(network.get(place, {})) for place in chain}
    for here, there in pairwise(chain):
        after[here][there] = after[there][here] = seat
    return after


def frontier(board: Board, network: Network) -> dict[CityId, int]:
    """The unclaimed cities next to the network, each with the fewest roads that reach it."""
    fewest: dict[CityId, int] = {}
    for place in network:
        for city, roads in board.links[place].items():
            if city not in network:
                fewest[city] = min(roads, fewest.get(city, roads))
    return fewest


def roads_to_rome(board: Board, network: Network) -> dict[CityId, int]:
    """The fewest built roads between Rome and each place, by Dijkstra's algorithm."""
    distance: dict[CityId, int] = {}
    queue = [(0, board.rome)]
    while queue:
        roads, here = heappop(queue)
        if here not in distance:
            distance[here] = roads
            for there in network[here]:
                if there not in distance:
                    heappush(queue, (roads + board.links[here][there], there))
    return distance


def ways_home(board: Board, network: Network, city: CityId, *, seats: int, per_road: int) -> list[Way]:
    """The ways to Rome with the fewest roads: one for each different payout."""
    distance = roads_to_rome(board, network)
    known = {board.rome: [Way((board.rome,), (0,) * seats)]}

    def ways_from(here: CityId) -> list[Way]:
        if here not in known:
            by_payout: dict[tuple[int, ...], Way] = {}
            for there, owner in network[here].items():
                roads = board.links[here][there]
                if distance[there] + roads == distance[here]:
                    for rest in ways_from(there):
                        points = list(rest.points)
                        points[owner] += roads * per_road
                        way = Way((here, *rest.cities), tuple(points))
                        by_payout.setdefault(way.points, way)
            known[here] = list(by_payout.values())
        return known[here]

    return ways_from(city)


def chains(board: Board, network: Network, seat: Seat, budget: int) -> Iterator[Chain]:
    """Every single link that the budget pays for, and a few longer chains that would score in full.

    The number of all chains grows exponentially with the free links, and most of them only waste roads.
    """
    distance = roads_to_rome(board, network)

    def is_shortcut(roads: int, approach: Chain) -> bool:
        gate, home = approach[-1], roads + distance[approach[0]]
        return (
            home <= distance[gate] and home == roads_to_rome(board, extended(network, seat, approach))[gate]
        )

    for gate in network:
        exits = [(city, roads) for city, roads in board.links[gate].items() if city not in network]
        if exits:
            approaches = _approaches(board, network, gate, most_roads=min(distance[gate], budget))
            shortcuts = islice((found for found in approaches if is_shortcut(*found)), SHORTCUTS_PER_CITY)
            for spent, approach in ((0, (gate,)), *shortcuts):
                yield from ((*approach, city) for city, roads in exits if spent + roads <= budget)


def _approaches(board: Board, network: Network, gate: CityId, most_roads: int) -> Iterator[tuple[int, Chain]]:
    """The cheapest free chain into a claimed city from each other place in the network, cheapest first."""
    seen: set[CityId] = set()
    queue: list[tuple[int, Chain]] = [(0, (gate,))]
    while queue:
        spent, chain = heappop(queue)
        head = chain[0]
        if head in seen or spent > most_roads:
            continue
        seen.add(head)
        if head != gate:
            yield spent, chain
        if head != board.rome:
            for before, roads in board.links[head].items():
                if before in network and before not in network[head]:
                    heappush(queue, (spent + roads, (before, *chain)))
