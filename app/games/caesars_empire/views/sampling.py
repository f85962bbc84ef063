"""Rebuilds the state from a view, for the bots. Nothing is secret, so only one state fits."""

from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Building, ChoosingWay, State
from app.games.caesars_empire.rules.turns import next_phase
from app.games.caesars_empire.views.view import Public


def sample_state(board: Board, public: Public) -> State:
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
