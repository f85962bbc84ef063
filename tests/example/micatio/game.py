"""Implements the engine's `Rules` for one set of components, by calling the game's functions."""

from random import Random

from app.engine import Context, Result, Seat

from .components import Components
from .model.actions import Action, Hide
from .model.state import State, awaited
from .options import Options
from .rules import scoring, turns
from .views import sampling, view


class Micatio:
    def __init__(self, components: Components) -> None:
        self.components = components

    def setup(self, seats: int, options: Options, ctx: Context) -> State:
        return State(options.rounds, hidden=[None] * seats, points=[0] * seats)

    def turn(self, state: State) -> list[Seat]:
        return awaited(state)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return list(map(Hide, range(self.components.fingers))) if seat in awaited(state) else []

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        turns.play(self.components, state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> None:
        turns.judge(self.components, state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(state, seat)

    def sample_state(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return sampling.sample_state(self.components, public, private, rng)

    def result(self, state: State) -> Result | None:
        return None if state.rounds_left else scoring.final_result(state)
