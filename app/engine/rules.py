"""The `Rules` protocol that every game implements, its refusals, and a seat's `View`."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from app.engine.context import Context
from app.engine.data import Seat
from app.engine.result import Result

State = TypeVar("State")
Action = TypeVar("Action")
Public = TypeVar("Public")
Private = TypeVar("Private")
Options_contra = TypeVar("Options_contra", contravariant=True)


class IllegalAction(Exception):
    """The rules refuse an action. Pages build their own sentence from `reason` and `params`."""

    def __init__(self, reason: str, message: str, **params: str | int) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.params = params


class NotYourTurn(IllegalAction):
    """Only the rules know who may act out of turn, so it is for them to raise this."""

    def __init__(self) -> None:
        super().__init__("not_your_turn", "It is not your turn.")


class Rules(Protocol[State, Action, Options_contra, Public, Private]):
    """A game's rules, bound to one set of components. Only `apply` changes a state."""

    def setup(self, seats: int, options: Options_contra, ctx: Context) -> State: ...

    def turn(self, state: State) -> Sequence[Seat]:
        """Whom the game waits for. Empty only once it is over."""

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        """Actions that `apply` accepts now: all of them, or examples where the choice is too wide."""

    def apply(self, state: State, seat: Seat, action: Action, ctx: Context) -> None:
        """Play on until someone must decide, or raise `IllegalAction` before changing anything."""

    def preview(self, state: State, seat: Seat, action: Action) -> object:
        """What the action would cost and gain as far as this seat may know, or raise `IllegalAction`."""

    def public(self, state: State) -> Public:
        """What everyone may know, built up from nothing."""

    def private(self, state: State, seat: Seat) -> Private:
        """What this seat knows besides."""

    def sample_state(self, public: Public, private: Private, rng: Random) -> State:
        """A state that gives this view, with whatever the view leaves open chosen at random."""

    def result(self, state: State) -> Result | None: ...


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any]


@dataclass(frozen=True, slots=True)
class View(Generic[Public, Private, Action]):
    """All that one seat knows, and all that a bot is given."""

    seat: Seat
    public: Public
    private: Private
    actions: Sequence[Action]


def view_of(
    rules: Rules[State, Action, Any, Public, Private], state: State, seat: Seat
) -> View[Public, Private, Action]:
    return View(seat, rules.public(state), rules.private(state, seat), rules.actions(state, seat))
