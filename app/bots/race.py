"""Compares candidate actions in the same sampled states, and drops the weak ones early."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple

from app.bots.forecast import Outcome
from app.engine import Heuristics

POINT = 0.002
"""The chance of winning that a point of margin is worth. It keeps a bot at work in a game that is decided."""
DROP_OUT = 1.5
"""By how many standard errors a candidate must trail the leader to drop out."""
OVERRULE = 0.5
"""By how many standard errors the leader must be ahead to overrule the normal bot."""
SETTLED = 1 / 7
"""The standard error, as a share of the game's noise, at which the rest are as good as tied."""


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
        """One more world's outcome for each candidate that is running."""
        for candidate, outcome in zip(self.running, outcomes, strict=True):
            candidate.outcomes.append(outcome)
        leader, *others = sorted(self.running, key=lambda candidate: -sum(map(_worth, candidate.outcomes)))
        gaps = {other: _gap(leader, other, attrgetter("margin"), self._heuristics.noise) for other in others}
        close = [other for other in others if self._stays(other, gaps[other])]
        self.running = [leader, *close]
        settled = bool(close) and all(gaps[other].error < SETTLED * self._heuristics.noise for other in close)
        self.over = settled or self.samples >= self._heuristics.worlds

    def best(self) -> Candidate:
        baseline, leader = self.candidates[0], self.running[0]
        if self._too_early:
            return baseline
        gap = _gap(leader, baseline, _worth)
        return leader if baseline not in self.running or gap.size > OVERRULE * gap.error else baseline

    def estimate(self, candidate: Candidate) -> Outcome:
        """Measured against the leader in the worlds that both saw, so that lucky worlds flatter nobody."""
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
        spared = candidate.action == self._protected or (candidate is self.candidates[0] and self._too_early)
        return spared or gap.size <= DROP_OUT * gap.error


def _worth(outcome: Outcome) -> float:
    return outcome.chance + POINT * outcome.margin


def _gap(leader: Candidate, other: Candidate, measure: Callable[[Outcome], float], noise: float = 0) -> Gap:
    """World by world. `noise` counts as one more deviation, because a few samples may agree by luck."""
    gaps = [measure(one) - measure(two) for one, two in zip(leader.outcomes, other.outcomes, strict=False)]
    mean = fmean(gaps)
    return Gap(mean, sqrt(noise**2 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps))
