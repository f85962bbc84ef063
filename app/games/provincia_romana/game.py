"""Implements the engine's `Rules` for one set of components, by calling the game's functions."""

from random import Random

from app.engine import Context, Result, Seat, Summary
from app.games.provincia_romana.components import Components
from app.games.provincia_romana.model.actions import Action
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.state import Over, State, awaited
from app.games.provincia_romana.options import Options
from app.games.provincia_romana.rules import scoring, setup, turns
from app.games.provincia_romana.views import previews, sampling, view


class ProvinciaRomana:
    def __init__(self, components: Components) -> None:
        self.box = Box(components)

    def setup(self, seats: int, options: Options, ctx: Context) -> State:
        return setup.set_up(self.box, seats, ctx)

    def turn(self, state: State) -> list[Seat]:
        return list(awaited(state.phase))

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return turns.listed_actions(self.box, state, seat)

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        turns.play(self.box, state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> previews.Preview:
        return previews.preview(self.box, state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(self.box, state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(self.box, state, seat)

    def sample_state(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return sampling.sample_state(self.box, public, private, rng)

    def summary(self, state: State) -> Summary:
        scores = [scoring.prestige(self.box, city) for city in state.cities]
        return Summary(state.round, self.box.figures.rounds, scores)

    def result(self, state: State) -> Result | None:
        return scoring.final_result(self.box, state) if isinstance(state.phase, Over) else None
