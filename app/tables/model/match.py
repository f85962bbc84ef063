"""The part of a table that a move changes: the game's state, whose turn it is, and the seats' clocks."""

from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from app.engine import Result, Seat
from app.tables.model.pace import Time

Bar: TypeAlias = Literal["revealed", "binding", "out_of_turn", "asked"]
"""Why a move can no longer be taken back."""


class Stored(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A record that is saved. Defaults are for new ones: a saved one that lacks a field is damaged."""


class Position:
    """A game's state at one version, as JSON text, which never changes.

    The same state in the game's own types is kept beside the text, so that the next move need not parse it.
    Only `app.tables.model.games` uses `typed`.
    """

    __slots__ = ("text", "typed")

    def __init__(self, text: bytes, typed: Any = None) -> None:
        self.text = text
        self.typed = typed

    @classmethod
    def of(cls, state: object) -> Self:
        return cls(encode(state))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


class Wait(Stored, frozen=True, array_like=True, gc=False):
    """How much of its time for one move a seat has used."""

    elapsed: Time = 0
    """How long the game waited before `since`."""
    since: Time | None = None
    """None while the game is not waiting. While the player rests, it is the end of that rest."""
    timed_out: bool = False
    """Time ran out earlier in this turn, so a bot makes the move at once."""
    is_extended: bool = False
    pauses_overruled: int = 0
    bank: Time | None = None
    """What the seat had in its time bank when the wait began. None until that first changes."""
    is_reminded: bool = False

    def deadline(self, allowed: Time) -> Time | None:
        if self.since is None or self.timed_out:
            return self.since
        return self.since + allowed - self.elapsed

    def stopped(self, now: Time) -> "Wait":
        if self.since is None:
            return self
        return replace(self, elapsed=self.elapsed + max(0, now - self.since), since=None)


class Progress(Stored, frozen=True, array_like=True, gc=False):
    """A seat's last moves and its clock. Every move saves it, so it is stored as a short array."""

    acted_at: int = 0
    """The version of the seat's last move, or of the start. A move chosen before it is stale."""
    last_move: int | Bar | None = None
    """The version of the person's own last move, while they can take it back."""
    own_move_at: int = 0
    """The version of the last move that a person made in this seat, and that stands."""
    steps: int = 0
    """What the seat's moves and take-backs add to the length of the game."""
    wait: Wait = Wait()
    last_wait: Wait = Wait()
    """As it stood at the seat's last move."""
    undone_waits: tuple[Wait, ...] = ()
    """Those that take-backs broke off, the nearest last. Each goes on when play gets there again."""


class Match(Stored, frozen=True):
    """It is empty until the game starts."""

    position: Position | None = None
    rules_version: int = 0
    """That of the rules which led to the position."""
    draws: int = 0
    """The counter of the next draw."""
    moved_at: int | None = None
    """The version of the last move that stands."""
    turn: tuple[Seat, ...] = ()
    bot_turn: tuple[Seat, ...] = ()
    to_plan: tuple[tuple[Seat, str], ...] = ()
    """The seats that have a decision ahead of which they are notified, each with its id."""
    seats: tuple[Progress, ...] = ()
    result: Result | None = None

    @property
    def state_text(self) -> bytes:
        return self.position.text if self.position else b"null"
