"""`Planning`: which of a game's decisions a player can make ahead, for the server to carry out."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from operator import ne
from typing import Any, Literal, NamedTuple, TypeAlias

from app.engine.data import Json, Seat

Mode: TypeAlias = Literal["ranking", "sequence", "standing"]
"""How a decision's orders are used: the first that is legal, one after another, or again and again."""

Supposed: TypeAlias = Literal["open", "complete", "not_asked"]
"""Whether a decision takes more orders, has its last one, or would not come up at all."""


class Decision(NamedTuple):
    """A decision that a seat has ahead of it, or is making now."""

    kind: str
    """The name by which the game's pages know it."""
    number: object
    """Tells it from the seat's other decisions of this kind in the game."""
    takes: tuple[type, ...]
    """The types of its orders."""
    is_due: bool
    mode: Mode = "ranking"
    choices: int = 1
    """How long a ranking has to be for one of its orders to be left, whatever the others take."""

    @property
    def id(self) -> str:
        return f"{self.kind} {self.number}"


def _as_it_is(
    _rules: Any, _state: Any, _seat: Seat, _decision: Decision, _earlier: Sequence[Any]
) -> Supposed:
    return "open"


def _the_order_itself(_rules: Any, _state: Any, _seat: Seat, order: Any) -> Sequence[Any]:
    return [order]


@dataclass(frozen=True, kw_only=True)
class Planning:
    """An order is an entry of a plan. All but `ahead` get a state that was sampled from the seat's view."""

    ahead: Callable[[Any, Any, Seat], Sequence[Decision]]
    """From rules, state and seat, the decisions in the order in which they come. It runs for every move."""
    suppose: Callable[[Any, Any, Seat, Decision, Sequence[Any]], Supposed] = _as_it_is
    """Changes the state to one in which the decision is due, after the given earlier orders."""
    basis: Callable[[Any, Any, Seat, Any], Json]
    """What a player relies on who gives this order in a supposed state."""
    has_changed: Callable[[Json, Json], bool] = ne
    """From an order's basis then and now, whether the player might choose otherwise."""
    actions: Callable[[Any, Any, Seat, Any], Sequence[Any]] = _the_order_itself
    """The actions that would carry an order out, the best first."""
    announced: Collection[str] = ()
    """The kinds of decision of which a player is notified. When they come must follow from public facts."""
    order_type: Any = None
    """The orders' type, if they are not the game's actions."""
