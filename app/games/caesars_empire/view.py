"""What players are shown. A turn adds one claim and changes a few numbers, so its patch is small."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import TypeAlias

from msgspec import Struct, structs

from app.engine import Seat, Tagged
from app.games.caesars_empire.actions import Action, Build
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.components import CityId, MapSize, Treasure
from app.games.caesars_empire.networks import network_of
from app.games.caesars_empire.routes import Network
from app.games.caesars_empire.rules import judge, mover, next_phase, ways_home
from app.games.caesars_empire.scoring import Sheet, gains, sheets, worth_of
from app.games.caesars_empire.state import Building, Chain, ChoosingWay, Claim, Over, State, Way


class Tally(Struct, frozen=True, array_like=True):
    """A seat's roads, and its `Worth`. Every turn changes one, so it goes as a short array."""

    roads_left: int
    cities: int
    different_goods: int
    same_goods: int
    gold: int


class Public(Struct, frozen=True):
    map: MapSize
    whole_regions: bool
    start: Seat
    treasures: dict[CityId, Treasure]
    claims: list[Claim]
    tallies: list[Tally]
    ways: list[Way] | None
    """The ways home that the mover is choosing among."""
    sheets: list[Sheet] | None
    """Once the game is over."""


class Preview(Struct, frozen=True, gc=False):
    """An action's cost, its ways home, and what it adds to the mover's `Worth`."""

    roads: int
    ways: list[Way]
    city_adds: int
    treasure_adds: int


class NotAdjacent(Tagged, frozen=True):
    """Neither Rome nor a claimed city is next to it."""


class TooFewRoads(Tagged, frozen=True):
    needed: int


Obstacle: TypeAlias = NotAdjacent | TooFewRoads


class Prospects(Struct, frozen=True):
    previews: list[Preview]
    """One for each listed action, in the same order."""
    out_of_reach: dict[CityId, Obstacle]


class Private(Struct, frozen=True):
    """No secrets: only what would swell everyone's patches, and is of use to the mover alone."""

    prospects: Prospects | None
    """While this seat is to build."""


def public_view(board: Board, state: State) -> Public:
    return Public(
        map=state.map,
        whole_regions=state.whole_regions,
        start=state.start,
        treasures=dict(state.treasures),
        claims=list(state.claims),
        tallies=[
            Tally(roads, *structs.astuple(worth_of(board, state, state.cities_of(seat))))
            for seat, roads in enumerate(state.roads_left)
        ],
        ways=list(state.phase.ways) if isinstance(state.phase, ChoosingWay) else None,
        sheets=sheets(board, state) if isinstance(state.phase, Over) else None,
    )


def private_view(board: Board, state: State, seat: Seat) -> Private:
    if seat != mover(state) or isinstance(state.phase, ChoosingWay):
        return Private(None)
    network = network_of(board, state)
    roads_left = state.roads_left[seat]
    previews = _builds(board, state, network, seat, network.chains(seat, roads_left))
    return Private(Prospects(previews, out_of_reach(board, network, roads_left)))


def preview(board: Board, state: State, seat: Seat, action: Action) -> Preview:
    ways = judge(board, state, seat, action)
    if isinstance(action, Build):
        return _builds(board, state, network_of(board, state), seat, [action.chain])[0]
    return choice(ways[0])


def choice(way: Way) -> Preview:
    return Preview(roads=0, ways=[way], city_adds=0, treasure_adds=0)


def _builds(
    board: Board, state: State, network: Network, seat: Seat, legal: Sequence[Chain]
) -> list[Preview]:
    adds = gains(board, state, state.cities_of(seat), {chain[-1] for chain in legal})
    return [
        Preview(board.roads_along(chain), ways_home(board, state, network, seat, chain), *adds[chain[-1]])
        for chain in legal
    ]


def out_of_reach(board: Board, network: Network, roads_left: int) -> dict[CityId, Obstacle]:
    costs, far = network.frontier(), NotAdjacent()
    return {
        city: TooFewRoads(costs[city]) if city in costs else far
        for city in filterfalse(network.owners.__contains__, board.cities)
        if city not in costs or costs[city] > roads_left
    }


def state_behind(board: Board, public: Public) -> State:
    state = State(
        map=public.map,
        whole_regions=public.whole_regions,
        start=public.start,
        treasures=dict(public.treasures),
        roads_left=[tally.roads_left for tally in public.tallies],
        claims=list(public.claims),
        phase=Building(public.start),
    )
    if public.ways:
        state.phase = ChoosingWay(state.claims[-1].seat, list(public.ways))
    else:
        state.phase = next_phase(board, state)
    return state
