"""Previews what an action would cost and gain, and why a city is out of reach."""

from itertools import filterfalse
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.engine import Seat, Tagged
from app.games.caesars_empire.components import CityId
from app.games.caesars_empire.model.actions import Action, Build
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import State, Way
from app.games.caesars_empire.rules.networks import network_of
from app.games.caesars_empire.rules.routes import MOST_WAYS, Network, Route, best_ways
from app.games.caesars_empire.rules.scoring import holdings_of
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
    routes = network.routes(roads_left)
    return Prospects(_builds(board, state, seat, routes), _out_of_reach(board, network, roads_left, routes))


def preview(board: Board, state: State, seat: Seat, action: Action) -> Preview:
    ways = judge(board, state, seat, action)
    if isinstance(action, Build):
        return _builds(board, state, seat, [network_of(board, state).route(seat, action.chain)])[0]
    return choice(ways[0])


def choice(way: Way) -> Preview:
    return Preview(roads=0, ways=[way], city_adds=0, treasure_adds=0, more_ways=False)


def _builds(board: Board, state: State, seat: Seat, routes: list[Route]) -> list[Preview]:
    holdings = holdings_of(board, state)[seat]
    previews, places = [], 0
    for route in routes:
        ways = ways_home(board, state, seat, route)
        city, different, same, gold = holdings.gain(route.city)
        previews.append(Preview(route.roads, ways, city, different + same + gold, len(ways) == MOST_WAYS))
        places += len(ways) * len(ways[0].cities)
    if places <= MOST_PLACES:
        return previews
    most = max(1, MOST_PLACES // sum(len(each.ways[0].cities) for each in previews))
    return [
        each
        if len(each.ways) <= most
        else replace(each, ways=best_ways(each.ways, [seat], most), more_ways=True)
        for each in previews
    ]


def _out_of_reach(
    board: Board, network: Network, roads_left: int, routes: list[Route]
) -> dict[CityId, Obstacle]:
    unclaimed = filterfalse(network.owners.__contains__, board.cities)
    unreached = filterfalse({route.city for route in routes}.__contains__, unclaimed)
    obstacles: dict[CityId, Obstacle] = dict.fromkeys(unreached, NotAdjacent())
    if roads_left < board.longest_link:
        for city in obstacles:
            if costs := [roads for place, roads in board.links[city].items() if place in network]:
                obstacles[city] = TooFewRoads(min(costs))
    return obstacles
