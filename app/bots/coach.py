"""Gives a hint: the move that the search chose, with a reason that a player can learn from."""

from collections import defaultdict
from operator import mul
from random import Random
from typing import Any, Literal, TypeAlias

import msgspec

from app.bots.budget import Budget
from app.bots.evaluator import AnyView
from app.bots.search import Estimate, Search
from app.engine import Reading, Seat, Tagged

CLOSE = 0.5
"""A lead of fewer points than this is no reason to prefer a move."""
LEAST_EDGE = 0.25
"""The fewest points that a motive must account for."""
_WORLDS = 6
"""In how many worlds the two best moves are played out, to see how they differ."""

Whose: TypeAlias = Literal["own", "rivals"]


class Edge(msgspec.Struct, frozen=True):
    """Where a move leaves the seat better off, or its rivals worse."""

    motive: str
    whose: Whose


class NoChoice(Tagged, frozen=True):
    """There is one move, or all have the same outcome."""


class RuleOfThumb(Tagged, frozen=True):
    """The search leaves this decision to the normal bot."""


class Comparison(Tagged, frozen=True):
    next_best: Any
    close: bool
    edge: Edge | None


class Hint(msgspec.Struct, frozen=True):
    action: Any
    preview: Any
    chance: float
    """An estimate of the chance of winning after the action."""
    why: NoChoice | RuleOfThumb | Comparison
    can_wait: bool
    """A bot would first wait for the others' answers."""


class Coach:
    def __init__(self, search: Search) -> None:
        self._search, self._rules, self._heuristics = search, search.rules, search.heuristics

    def hint(self, view: AnyView, rng: Random, budget: Budget) -> Hint:
        advice = self._search.advise(view, rng, budget)
        if not advice.estimates:
            advice = self._search.advise(view, rng, Budget(samples=2))
        (best,) = [each for each in advice.estimates if each.action == advice.action]
        others = [each for each in advice.estimates if each is not best]
        world = self._rules.sample_state(view.public, view.private, rng)
        return Hint(
            action=best.action,
            preview=self._rules.preview(world, view.seat, best.action),
            chance=round(best.chance, 2),
            why=self._why(view, best, others, rng),
            can_wait=view.seat not in self._search.game.bot_turn(self._rules, world),
        )

    def _why(
        self, view: AnyView, best: Estimate, others: list[Estimate], rng: Random
    ) -> NoChoice | RuleOfThumb | Comparison:
        # A move with the same outcome, such as taking the other of two equal cards, is no alternative.
        second = next((each for each in others if abs(each.margin - best.margin) > 1e-9), None)
        if second is None:
            return (
                NoChoice()
                if set(view.actions) <= {each.action for each in (best, *others)}
                else RuleOfThumb()
            )
        close = best.margin - second.margin < CLOSE
        return Comparison(second.action, close, self.edge(view, best.action, second.action, rng))

    def edge(self, view: AnyView, better: Any, worse: Any, rng: Random) -> Edge | None:
        """The motive that explains most of the difference between two moves, played in the same worlds."""
        gains: defaultdict[Edge, float] = defaultdict(float)
        rollout = self._search.rollout
        for _ in range(_WORLDS):
            world, seed = rollout.sample_world(view, rng), rng.getrandbits(64)
            for action, sign in ((better, 1), (worse, -1)):
                state = rollout.after(world, view.seat, action, seed, Budget().should_stop)
                if self._rules.result(state):
                    return None  # The evaluation applies only to unfinished games.
                for edge, points in self._lead_by_motive(
                    self._heuristics.read(self._rules, state), view.seat
                ).items():
                    gains[edge] += sign * points / _WORLDS
        return max((each for each in gains if gains[each] >= LEAST_EDGE), key=gains.__getitem__, default=None)

    def _lead_by_motive(self, reading: Reading, seat: Seat) -> dict[Edge, float]:
        """The seat's lead over its average rival, by motive. The evaluation is a sum, so it can be split."""
        seats, names = len(reading.features), reading.features[0]._fields
        weights = self._search.evaluator.forecaster(reading).weights(reading.left)
        lead = {}
        for name, motive in self._heuristics.motives.items():
            shares = list(map(motive.share_of, names, weights))
            scores = [sum(map(mul, shares, features)) for features in reading.features]
            lead[Edge(name, "own")] = scores[seat]
            lead[Edge(name, "rivals")] = (scores[seat] - sum(scores)) / (seats - 1)
        return lead
