"""Compares candidate actions in the same worlds (sampled states), and drops the weak ones early."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple

from app.bots.forecast import Outcome
from app.engine import Heuristics

ERRORS_TO_DROP_OUT = 1.5
"""By how many standard errors a candidate must trail the leader to drop out."""
ERRORS_TO_OVERRULE = 0.5
"""By how many standard errors the leader must be ahead to overrule the normal bot."""
TIE_ERROR = 1 / 7
"""The standard error, as a share of the game's noise, at which the remaining candidates count as tied."""
SAMPLES_TO_BE_SURE = 3
"""A gap that is the same in so many worlds does not depend on chance."""

_value = attrgetter("value")


@dataclass(eq=False)
class Candidate:
    action: Any
    outcomes: list[Outcome] = field(default_factory=list)
    """One for each world, until it dropped out."""


class Gap(NamedTuple):
    size: float
    error: float


class Race:
    def __init__(self, heuristics: Heuristics, actions: Sequence[Any], protected: Any = None) -> None:
        """The first action is the normal bot's. The `protected` one never drops out."""
        self._heuristics, self._protected = heuristics, protected
        self.candidates = [Candidate(action) for action in actions]
        self.running = list(self.candidates)
        """The leader comes first."""
        self.over = False

    @property
    def samples(self) -> int:
        return len(self.running[0].outcomes)

    def record(self, outcomes: Sequence[Outcome]) -> None:
        """Adds one world's outcome for each running candidate, and drops those that trail."""
        for candidate, outcome in zip(self.running, outcomes, strict=True):
            candidate.outcomes.append(outcome)
        leader, *others = sorted(self.running, key=lambda candidate: -sum(map(_value, candidate.outcomes)))
        gaps = {other: _gap(leader, other, attrgetter("margin"), self._heuristics.noise) for other in others}
        close = [other for other in others if self._stays(other, gaps[other])]
        self.running = [leader, *close]
        tied = bool(close) and all(gaps[other].error < TIE_ERROR * self._heuristics.noise for other in close)
        self.over = tied or self.samples >= self._heuristics.worlds

    def best(self) -> Candidate:
        baseline, leader = self.candidates[0], self.running[0]
        if self._too_early:
            return baseline
        gap = _gap(leader, baseline, _value)
        overrules = baseline not in self.running or gap.size > ERRORS_TO_OVERRULE * gap.error
        return leader if overrules else baseline

    def estimate(self, candidate: Candidate) -> Outcome:
        """A candidate's outcome, relative to the leader's in the same worlds, so that luck cancels out."""
        leader = self.running[0]
        chance, margin = (
            fmean(map(measure, leader.outcomes)) - _gap(leader, candidate, measure).size
            for measure in map(attrgetter, Outcome._fields)
        )
        return Outcome(min(1, max(0, chance)), margin)

    @property
    def _too_early(self) -> bool:
        return self.samples < min(2, self._heuristics.worlds)

    def _stays(self, candidate: Candidate, gap: Gap) -> bool:
        exempt = candidate.action == self._protected or (candidate is self.candidates[0] and self._too_early)
        return exempt or gap.size <= ERRORS_TO_DROP_OUT * gap.error


def _gap(leader: Candidate, other: Candidate, measure: Callable[[Outcome], float], noise: float = 0) -> Gap:
    """The leader's mean lead. `noise` counts as one more deviation, as a few samples may agree by luck."""
    gaps = [measure(one) - measure(two) for one, two in zip(leader.outcomes, other.outcomes, strict=False)]
    mean = fmean(gaps)
    if len(gaps) >= SAMPLES_TO_BE_SURE and are_alike(gaps):
        return Gap(mean, 0)
    return Gap(mean, sqrt(noise**2 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps))


def are_alike(numbers: Sequence[float]) -> bool:
    """Equal, but for rounding."""
    return max(numbers) - min(numbers) < 1e-9
