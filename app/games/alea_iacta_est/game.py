"""Implements the engine's `Rules` for one set of components, by calling the game's functions."""

from random import Random

from app.engine import Context, Result, Seat, Summary
from app.games.alea_iacta_est.components import Components
from app.games.alea_iacta_est.model.actions import Action
from app.games.alea_iacta_est.model.state import State
from app.games.alea_iacta_est.options import Options
from app.games.alea_iacta_est.rules import setup, turns
from app.games.alea_iacta_est.rules.scoring import Scorer
from app.games.alea_iacta_est.views import previews, sampling, view


class AleaIactaEst:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.scorer = Scorer(components)
        self.quick_scorer = Scorer(components, plans=1_000)
        """For a bot, which scores a dozen holdings before it takes one prize."""

    def setup(self, seats: int, options: Options, ctx: Context) -> State:
        return setup.set_up(self.components, seats, ctx)

    def turn(self, state: State) -> list[Seat]:
        return [] if state.mover is None else [state.mover]

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return list(turns.listed_actions(self.components, state)) if seat == state.mover else []

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        turns.play(self.scorer, state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> previews.Preview:
        return previews.preview(self.scorer, state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(self.scorer, state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(self.scorer, state, seat)

    def sample_state(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return sampling.sample_state(self.components, public, private, rng)

    def summary(self, state: State) -> Summary:
        scores = [self.scorer.sheet_of(player, with_cards=False).total for player in state.players]
        return Summary(state.round, state.layout.rounds, scores)

    def result(self, state: State) -> Result | None:
        return self.scorer.result(state) if state.mover is None else None
