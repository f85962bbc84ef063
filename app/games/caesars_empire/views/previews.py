"""Previews what an action would cost and gain, and why a city is out of reach."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import TypeAlias

from msgspec import Struct

from app.engine import Seat, Tagged
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.model.actions import Action, Build
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Chain, State, Way
from app.games.caesars_empire.rules.networks import network_of
from app.games.caesars_empire.rules.routes import MOST_WAYS, Network, best_ways
from app.games.caesars_empire.rules.scoring import gains
from app.games.caesars_empire.rules.turns import judge, ways_home

MOST_PLACES = 3_000
"""On the ways of all listed actions together, beyond which each shows fewer ways."""


class Preview(Struct, frozen=True, gc=False):
    """An action's cost, its ways home, and what it adds to the mover's `Worth`."""

    roads: int
    ways: list[Way]
    city_adds: int
    treasure_adds: int
    more_ways: bool
    """`ways` may be only some of them. They include one that pays the mover most."""


class NotAdjacent(Tagged, frozen=True):
    """Neither Rome nor a claimed city is next to it."""


class TooFewRoads(Tagged, frozen=True):
    needed: int


Obstacle: TypeAlias = NotAdjacent | TooFewRoads


class Prospects(Struct, frozen=True):
    previews: list[Preview]
    """One for each listed action, in the same order."""
    out_of_reach: dict[CityId, Obstacle]


def prospects(board: Board, state: State, seat: Seat) -> Prospects:
    network, roads_left = network_of(board, state), state.roads_left[seat]
    previews = _builds(board, state, network, seat, network.chains(seat, roads_left))
    return Prospects(previews, _out_of_reach(board, network, roads_left))


def preview(board: Board, state: State, seat: Seat, action: Action) -> Preview:
    ways = judge(board, state, seat, action)
    if isinstance(action, Build):
        return _builds(board, state, network_of(board, state), seat, [action.chain])[0]
    return choice(ways[0])


def choice(way: Way) -> Preview:
    return Preview(roads=0, ways=[way], city_adds=0, treasure_adds=0, more_ways=False)


def _builds(
    board: Board, state: State, network: Network, seat: Seat, legal: Sequence[Chain]
) -> list[Preview]:
    adds = gains(board, state, state.cities_of(seat), {chain[-1] for chain in legal})
    found = [ways_home(board, state, network, seat, chain) for chain in legal]
    most = MOST_WAYS
    if sum(len(ways) * len(ways[0].cities) for ways in found) > MOST_PLACES:
        most = max(1, MOST_PLACES // sum(len(ways[0].cities) for ways in found))
    return [
        Preview(
            board.roads_along(chain),
            ways if len(ways) <= most else best_ways(ways, [seat], most),
            *adds[chain[-1]],
            more_ways=len(ways) > most or len(ways) == MOST_WAYS,
        )
        for chain, ways in zip(legal, found, strict=True)
    ]


def _out_of_reach(board: Board, network: Network, roads_left: int) -> dict[CityId, Obstacle]:
    costs, far = network.frontier(), NotAdjacent()
    return {
        city: TooFewRoads(costs[city]) if city in costs else far
        for city in filterfalse(network.owners.__contains__, board.cities)
        if city not in costs or costs[city] > roads_left
    }
