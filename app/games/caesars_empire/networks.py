"""Keeps the networks of recent positions.

Passing the turn, listing the actions, previewing them and judging the next one all ask for the same network.
The turn after grows from it, and inherits what its roads leave as it was.
"""

from collections import OrderedDict
from operator import attrgetter
from typing import TypeAlias

from app.engine import Seat
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.routes import Network
from app.games.caesars_empire.state import Chain, Claim, State

_KEPT = 256

_Position: TypeAlias = tuple[Board, int, tuple[tuple[Seat, Chain], ...]]

_roads_of = attrgetter("seat", "chain")
_recent: OrderedDict[_Position, Network] = OrderedDict()
_latest: tuple[_Position, list[Claim], Network] | None = None
"""Claims that are the same objects compare at once, where a key has to be hashed city by city."""


def network_of(board: Board, state: State) -> Network:
    global _latest
    claims, seats, before = state.claims, len(state.roads_left), None
    if latest := _latest:
        (its_board, its_seats, _), its_claims, network = latest
        if its_board is board and its_seats == seats:
            if its_claims == claims:
                return network
            if its_claims == claims[:-1]:
                before = network
    turns = tuple(map(_roads_of, claims))
    position = board, seats, turns
    if (known := _recent.get(position)) is None:
        before = before or _recent.get((board, seats, turns[:-1]))
        known = before.grown(*turns[-1]) if before else Network.built(board, seats, turns)
        _recent[position] = known
        if len(_recent) > _KEPT:
            _recent.popitem(last=False)
    _latest = position, list(claims), known
    return known
