"""Functions with which a bot picks one of its actions."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from app.engine.rules import Action, View


def any_listed(_rules: object, view: View[Any, Any, Action], rng: Random) -> Action:
    """A policy that suits every game."""
    return rng.choice(view.actions)


def best_of(actions: Sequence[Action], merits: Iterable[float], rng: Random, *, jitter: float) -> Action:
    """Chance adds up to `jitter` to each action's merit, which settles ties."""
    jittered = [merit + rng.random() * jitter for merit in merits]
    return actions[jittered.index(max(jittered))]
