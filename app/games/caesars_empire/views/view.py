"""Builds the public and private views. A turn adds one claim and changes little, so its patch is small."""

from msgspec import Struct

from app.engine import Seat
from app.games.caesars_empire.components import CityId, MapSize, Treasure
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import ChoosingWay, Claim, Over, State, Way
from app.games.caesars_empire.rules.networks import network_of
from app.games.caesars_empire.rules.routes import MOST_WAYS
from app.games.caesars_empire.rules.scoring import Sheet, holdings_of, sheets
from app.games.caesars_empire.rules.turns import mover
from app.games.caesars_empire.views.previews import Prospects, prospects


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
    steps_home: dict[CityId, list[CityId]] | None
    """If those may be only some of them: for each place on any of the ways, the next places."""
    sheets: list[Sheet] | None
    """Once the game is over."""


class Private(Struct, frozen=True):
    """No secrets: only what would swell everyone's patches, and is of use to the mover alone."""

    prospects: Prospects | None
    """While this seat is to build."""


def public_view(board: Board, state: State) -> Public:
    ways = state.phase.ways[:MOST_WAYS] if isinstance(state.phase, ChoosingWay) else None
    has_more = ways and len(ways) == MOST_WAYS
    return Public(
        map=state.map,
        whole_regions=state.whole_regions,
        start=state.start,
        treasures=dict(state.treasures),
        claims=list(state.claims),
        tallies=[
            Tally(roads, *holdings.worth)
            for roads, holdings in zip(state.roads_left, holdings_of(board, state), strict=True)
        ],
        ways=ways,
        steps_home=network_of(board, state).steps_home(state.claims[-1].city) if has_more else None,
        sheets=sheets(board, state) if isinstance(state.phase, Over) else None,
    )


def private_view(board: Board, state: State, seat: Seat) -> Private:
    if seat != mover(state) or isinstance(state.phase, ChoosingWay):
        return Private(None)
    return Private(prospects(board, state, seat))
