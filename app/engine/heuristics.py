"""`Heuristics`: how the search rates a game's positions, for its hard bot, hints and reviews."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

import msgspec

from app.engine.data import Seat
from app.engine.rules import View

Curve: TypeAlias = list[float]
"""A figure at evenly spaced points from the end of the game back to its start."""


class Reading(NamedTuple):
    """A position in numbers."""

    features: Sequence[Any]
    """For each seat, a named tuple of numbers. The first is the score so far."""
    left: float
    """The share of the game that is still to be played."""
    games_to_come: int = 0
    """In a series whose scores add up."""


class Fit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the features are worth at a table of one size."""

    seats: int
    spread: Curve
    """The lead over a rival that makes a win e times as likely as theirs."""
    weights: dict[str, Curve]
    """In points at the end of the game."""


class Motive(NamedTuple):
    """Some of the heuristics' features, which a player would think of as one thing."""

    assets: Sequence[str] = ()
    burdens: Sequence[str] = ()

    def share_of(self, feature: str, weight: float) -> float:
        """A fitted weight may stand in for something else, as few roads left does for many roads laid.

        So one that contradicts the plain meaning of its feature counts for nothing.
        """
        return weight if feature in (self.assets if weight > 0 else self.burdens) else 0


def load_fits(package: str) -> list[Fit]:
    text = files(package).joinpath("weights.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, list[Fit]])["fits"]


def _listed(_rules: Any, view: View[Any, Any, Any], _baseline: Any) -> Sequence[Any]:
    return view.actions


def _no_replies(_rules: Any, _state: Any, _seat: Seat) -> Sequence[Any]:
    return ()


def _never(_state: Any) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Heuristics:
    read: Callable[[Any, Any], Reading]
    """From rules and a state in which a step has just ended."""
    fits: Sequence[Fit]
    """For the smallest and the largest table."""
    motives: Mapping[str, Motive]
    """What a hint can give as its reason, by the names that the game's pages know."""
    step: Callable[[Any], Hashable]
    """A label for a state that changes when a step ends: a turn with its haggling, or a deal with its picks.
    Only then are positions fit to be compared."""
    candidates: Callable[[Any, View[Any, Any, Any], Any], Sequence[Any]] = _listed
    """From rules, view and the normal bot's move, the legal actions that are worth a thought."""
    replies: Callable[[Any, Any, Seat], Sequence[Any]] = _no_replies
    """From rules, state and seat, the moves that a simulated seat weighs. With none, its candidates.

    Leave out gambles, such as a reroll: in a sample, the seat would see how they turn out."""
    worlds: int
    """The most that are worth trying for one decision: 1 if there is neither chance nor a secret."""
    noise: float
    """By how many points the gap between two actions tends to vary from world to world."""
    is_calculable: Callable[[Any], bool] = _never
    """Whether the moves from this state on draw nothing, so that the search can build a tree of them."""
    misjudging: float = 0
    """By up to how many points the advanced bot misjudges a move."""

    @property
    def needs_samples(self) -> bool:
        """Whether the game has chance or secrets."""
        return self.worlds > 1
