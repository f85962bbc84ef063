"""The bots that need no search. They see what a player sees."""

from random import Random

from app.engine import View, best_of

from ..game import Micatio
from ..model.actions import Action
from ..views.view import Private, Public


def normal(rules: Micatio, view: View[Public, Private, Action], rng: Random) -> Action:
    """Every hand is as likely to match the die as another."""
    return best_of(view.actions, [1 / len(view.actions) for _ in view.actions], rng, jitter=0.1)
