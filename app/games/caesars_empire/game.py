"""Implements the engine's `Rules` for one set of components, by calling the game's functions."""

from random import Random

from app.engine import Context, Result, Seat, Summary
from app.games.caesars_empire.components import Components, MapSize
from app.games.caesars_empire.model.actions import Action
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Over, State
from app.games.caesars_empire.options import Options
from app.games.caesars_empire.rules import scoring, setup, turns
from app.games.caesars_empire.views import previews, sampling, view


class CaesarsEmpire:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.boards: dict[MapSize, Board] = {
            "small": Board(components, "small"),
            "large": Board(components, "large"),
        }

    def setup(self, seats: int, options: Options, ctx: Context) -> State:
        return setup.set_up(self.components, seats, options, ctx)

    def turn(self, state: State) -> list[Seat]:
        seat = turns.mover(state)
        return [] if seat is None else [seat]

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return turns.listed_actions(self.boards[state.map], state, seat)

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        turns.play(self.boards[state.map], state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> previews.Preview:
        return previews.preview(self.boards[state.map], state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(self.boards[state.map], state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(self.boards[state.map], state, seat)

    def sample_state(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return sampling.sample_state(self.boards[public.map], public)

    def summary(self, state: State) -> Summary:
        scores = scoring.running_scores(self.boards[state.map], state)
        return Summary(len(state.claims) // len(scores) + 1, None, scores)

    def result(self, state: State) -> Result | None:
        return scoring.final_result(self.boards[state.map], state) if isinstance(state.phase, Over) else None
