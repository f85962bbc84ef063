"""A review as it is stored and sent."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from app.bots.coach import Edge
from app.engine import Seat

EDITION = 1
"""Increase it when reviews or drafts change shape, or are worth redoing. Each is then redone on request."""

ReviewStatus: TypeAlias = Literal["none", "running", "failed", "done"]


class Outlook(Struct, frozen=True):
    """Each seat's chance of winning at a version, with all the secrets known."""

    version: int
    chances: list[float]


class Decision(Struct, frozen=True):
    """A costly move. `version` is the one before it, and the figures use only what the seat knew then."""

    seat: Seat
    version: int
    played: dict[str, Any]
    better: dict[str, Any]
    chance: float
    """The chance of winning after the move that was played."""
    loss: float
    """How much higher that chance would have been after the better move."""
    edge: Edge | None = None
    """Its main advantage. Release 0.1.0 did not note it."""


class Review(Struct, frozen=True):
    course: list[Outlook]
    decisions: list[Decision]
    """Costliest first."""
    unjudged: int
    """How many moves could not be judged, as when the current rules refuse them."""


class ReviewReport(Struct, frozen=True):
    status: ReviewStatus
    percent: int = 0
    review: Review | None = None
