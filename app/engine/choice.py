"""Functions with which a bot picks one of its actions."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from app.engine.rules import Action, View


def any_listed(_rules: object, view: View[Any, Any, Action], rng: Random) -> Action:
    """A policy that suits every game."""
    return rng.choice(view.actions)


def best_of(actions: Sequence[Action], merits: Iterable[float], rng: Random, *, whim: float) -> Action:
    """Chance adds up to `whim` to each action's merit, which settles ties."""
    swayed = [merit + rng.random() * whim for merit in merits]
    return actions[swayed.index(max(swayed))]
