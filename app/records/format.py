"""The types of a record, as in docs/records.md. Old files must open, so a change needs a new `VERSION`.

A record contains no part of a table's stored schema, so only the games' upgrade steps ever apply to it.
"""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from app.accounts.people import Colour
from app.engine import Level, Name, Tagged
from app.tables.model.commands import Entropy
from app.tables.model.diff import Operation
from app.tables.model.table import Mover

FORMAT: Final = "ludi-romani-record"
VERSION: Final = 2
"""Version 2 added resignations. A record without any is written as version 1, which more servers read."""

Hex: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Index: TypeAlias = Annotated[int, Meta(ge=0)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RecordSeat(Part, frozen=True):
    name: str
    colour: Colour
    bot: Level | None
    """Only for a seat that never had a person."""
    contribution: Entropy


class RecordDraw(Part, frozen=True):
    counter: Index
    bound: Positive
    outcome: Index
    die: bool


class RecordEvent(Part, frozen=True):
    event: dict[str, Any]
    seats: list[Index] | None
    """The seats that saw the event; null for everyone."""


class RecordResult(Part, frozen=True):
    scores: list[int]
    ranks: list[Positive]
    breakdown: list[dict[str, int]]
    course: list[list[int]]


class Outcome(Tagged, frozen=True, kw_only=True):
    """The fields that every step has."""

    draws: list[RecordDraw]
    events: list[RecordEvent]
    patch: list[Operation]
    """Applies to the game's state before the step. That state is null before the first step."""
    turn: list[Index]


class StartStep(Outcome, frozen=True, tag="start"):
    pass


class MoveStep(Outcome, frozen=True, tag="move"):
    seat: Index
    by: Mover
    action: dict[str, Any]


class TakeBackStep(Outcome, frozen=True, tag="take_back"):
    seat: Index
    move: Index
    """The number of the step that is undone, with every move after it."""


class ResignStep(Outcome, frozen=True, tag="resign"):
    seat: Index


Step: TypeAlias = StartStep | MoveStep | TakeBackStep | ResignStep


class GameRecord(Part, frozen=True):
    format: Literal["ludi-romani-record"]
    version: Literal[1, 2]
    game: str
    schema_version: Positive
    rules_version: Index
    """The rules version at the start of the game."""
    final_rules_version: Index
    """Differs from `rules_version` if the server was updated during the game."""
    seed: Hex
    seed_hash: Hex
    seats: list[RecordSeat]
    options: dict[str, Any]
    result: RecordResult
    draw_count: Index
    components: dict[str, Any]
    steps: Annotated[list[Step], Meta(min_length=1)]
    component_set: Name | UnsetType = UNSET
    """The name of the components, unless they were the standard ones."""

    @property
    def resigned(self) -> list[int]:
        return [step.seat for step in self.steps if isinstance(step, ResignStep)]

    @property
    def is_conceded(self) -> bool:
        """Whether all seats but one have resigned."""
        return 0 < len(self.resigned) == len(self.seats) - 1
