"""Caches the road network of a state.

Passing the turn, listing the actions, previewing them and judging the next one all ask for the same network.
The next turn's network is derived from it, and keeps the cached results that the new roads do not change.
"""

from functools import lru_cache
from operator import attrgetter

from app.engine import Seat
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Chain, State
from app.games.caesars_empire.rules.routes import Network

_roads_of = attrgetter("seat", "chain")


def network_of(board: Board, state: State) -> Network:
    claims = state.claims
    kept: tuple[int, Network] | None = vars(state).get("network")
    if kept and kept[0] == len(claims):
        return kept[1]
    if kept and kept[0] == len(claims) - 1:
        network = kept[1].grown(*_roads_of(claims[-1]))
    else:
        network = _built(board, len(state.roads_left), tuple(map(_roads_of, claims)))
    vars(state)["network"] = len(claims), network
    return network


@lru_cache(maxsize=64)
def _built(board: Board, seats: int, turns: tuple[tuple[Seat, Chain], ...]) -> Network:
    """Cached, because a search samples the same position again and again."""
    return Network.built(board, seats, turns)
