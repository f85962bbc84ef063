"""The game's functions, bound to one set of components as the platform's `Rules`."""

from random import Random

from app.engine import Context, Result, Seat
from app.games.caesars_empire import imagination, previews, rules, scoring, setup, view
from app.games.caesars_empire.actions import Action
from app.games.caesars_empire.board import Board
from app.games.caesars_empire.components import Components, MapSize
from app.games.caesars_empire.options import Options
from app.games.caesars_empire.state import Over, State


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
        seat = rules.mover(state)
        return [] if seat is None else [seat]

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return rules.listed_actions(self.boards[state.map], state, seat)

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        rules.play(self.boards[state.map], state, seat, action, ctx)

    def preview(self, state: State, seat: Seat, action: Action) -> previews.Preview:
        return previews.preview(self.boards[state.map], state, seat, action)

    def public(self, state: State) -> view.Public:
        return view.public_view(self.boards[state.map], state)

    def private(self, state: State, seat: Seat) -> view.Private:
        return view.private_view(self.boards[state.map], state, seat)

    def imagine(self, public: view.Public, private: view.Private, rng: Random) -> State:
        return imagination.state_behind(self.boards[public.map], public)

    def result(self, state: State) -> Result | None:
        return scoring.final_result(self.boards[state.map], state) if isinstance(state.phase, Over) else None
