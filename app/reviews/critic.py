"""Estimates how much a decision lowered a seat's chance of winning, from that seat's view alone."""

from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from app.bots.budget import Budget
from app.bots.coach import Coach
from app.bots.evaluator import AnyView
from app.bots.search import Search

LEAST_REPORTED_LOSS = 0.03
"""A decision is reported as costly only if it lowered the chance of winning by this much."""
DECISIONS_FOR_A_SAMPLE = 3
"""In a game that needs no samples, the search looks so far ahead in place of each."""
_STANDARD_ERRORS = 2
_PRECISION = 1 / 5


class Regret(NamedTuple):
    better: Any
    loss: float


class Trial(NamedTuple):
    """The chance of winning after each of two actions, in the same world."""

    played: float
    better: float


class Loss(NamedTuple):
    size: float
    error: float

    @classmethod
    def over(cls, trials: list[Trial]) -> "Loss":
        gaps = [better - played for played, better in trials]
        return cls(fmean(gaps), stdev(gaps) / sqrt(len(gaps))) if len(gaps) > 1 else cls(0, inf)

    @property
    def is_significant(self) -> bool:
        return self.size >= max(LEAST_REPORTED_LOSS, _STANDARD_ERRORS * self.error)

    @property
    def is_precise(self) -> bool:
        return self.error <= self.size * _PRECISION

    def is_below(self, cutoff: float) -> bool:
        return self.size + _STANDARD_ERRORS * self.error < cutoff


class Critic:
    def __init__(self, search: Search, seats: int) -> None:
        self._search, self._seats = search, seats
        self.step, self.edge = search.heuristics.step, Coach(search).edge

    def chances(self, state: Any) -> list[float]:
        """Each seat's chance of winning. A step must have just ended, so that nothing needs sampling."""
        return self._search.chances(state, Random(0), Budget(samples=0))

    def regret(self, view: AnyView, played: Any, rng: Random, budget: Budget) -> Regret:
        """Finds the best action, and how much worse the played one is.

        The best of many estimates is often the luckiest, so this overstates the loss. `trial` does not.
        """
        is_calculable = not self._search.heuristics.needs_samples
        budget = budget._replace(decisions=DECISIONS_FOR_A_SAMPLE * budget.samples * is_calculable)
        estimates = self._search.advise(view, rng, budget, include=played).estimates
        own = next((estimate for estimate in estimates if estimate.action == played), None)
        return Regret(estimates[0].action, estimates[0].chance - own.chance) if own else Regret(played, 0)

    def trial(self, view: AnyView, played: Any, better: Any, rng: Random, budget: Budget) -> Trial:
        """Plays both actions out in one world. Raises `TimeoutError` if the budget ends first.

        It plays up to a round further than the search does, so that no single misjudged position decides.
        """
        rollout, stop = self._search.rollout, budget.should_stop
        world = rollout.sample_world(view, rng)
        steps, seed = 1 + rng.randint(0, self._seats), rng.getrandbits(64)
        ends = (rollout.after(world, view.seat, action, seed, stop, steps) for action in (played, better))
        return Trial(*(self.chances(state)[view.seat] for state in ends))
