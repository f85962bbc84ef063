"""Implements the engine's `Rules` for one set of components, by calling the game's functions."""

from random import Random

from app.engine import Context, Result, Seat, Summary
from app.games.quo_vadis.components import Components
from app.games.quo_vadis.model.actions import Action
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Over, State
from app.games.quo_vadis.options import Options
from app.games.quo_vadis.rules import choices, scoring, setup, turns
from app.games.quo_vadis.views import previews, sampling, view


class QuoVadis:
    def __init__(self, components: Components) -> None:
        self.board = Board(components)

    def setup(self, seats: int, options: Options, ctx: Context) -> State:
        return setup.set_up(self.board, seats, options, ctx)

    def turn(self, state: State) -> list[Seat]:
        return turns.waiting_for(state)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return choices.listed_actions(self.board, state, seat)

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        turns.play(self.board, state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> previews.Preview:
        return previews.preview(self.board, state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(self.board, state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(self.board, state, seat)

    def sample_state(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return sampling.sample_state(self.board, public, private, rng)

    def summary(self, state: State) -> Summary:
        return Summary(state.talks.turn // len(state.seats) + 1)

    def result(self, state: State) -> Result | None:
        return scoring.final_result(state) if isinstance(state.phase, Over) else None
