"""A player's plan at one table. It is secret, so it is stored apart from the table and its journal."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Json
from app.tables.model.commands import Act

WhyLapsed: TypeAlias = Literal["passed", "changed", "impossible", "taken_back", "absent"]

PLANNED_ID = "planned-"
"""How the id of a planned move's command begins."""


class Order(Struct, frozen=True):
    """One entry of a plan."""

    decision: str
    kind: str
    action: Json
    basis: Json = None
    """What the player relied on, in the game's terms."""
    was_legal: bool = False


class Lapse(Struct, frozen=True):
    kind: str
    """Of the decision whose orders were dropped."""
    why: WhyLapsed
    version: int


class Plan(Struct, frozen=True):
    orders: tuple[Order, ...] = ()
    game_schema: int = 0
    acted_at: int = 0
    """The seat's, when the plan was last checked or played. Another shows a move by hand or a take-back."""
    begun: tuple[str, ...] = ()
    """The decisions for which it has made a move."""
    lapses: tuple[Lapse, ...] = ()
    move: Act | None = None
    """The move that is being made. It is stored first, so that after a crash it is sent under the same id."""

    @property
    def is_active(self) -> bool:
        return bool(self.orders or self.move)


NO_PLAN = Plan()
