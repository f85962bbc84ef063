"""Candidate actions, tried in the same worlds until the weak ones have dropped out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from app.bots.forecast import Outcome
from app.engine import Guide

POINT = 0.002
"""The chance of winning that a point of margin is worth. It keeps a bot at work in a game that is decided."""
CLEARLY = 1.5
"""By how many standard errors a candidate must trail to drop out."""
BENEFIT_OF_THE_DOUBT = 0.5
"""By how many standard errors a candidate must lead to overrule the normal bot."""
FINALISTS = 3


def worth(outcome: Outcome) -> float:
    return outcome.chance + POINT * outcome.margin


def _margin(outcome: Outcome) -> float:
    return outcome.margin


def _chance(outcome: Outcome) -> float:
    return outcome.chance


@dataclass(eq=False)
class Candidate:
    action: Any
    glances: list[Outcome] = field(default_factory=list)
    rollouts: list[Outcome] = field(default_factory=list)

    @property
    def samples(self) -> int:
        return len(self.glances) + len(self.rollouts)


class Gap(NamedTuple):
    size: float
    error: float


class Race:
    def __init__(self, guide: Guide, actions: Sequence[Any], protected: Any = None) -> None:
        """The first action is the normal bot's. The `protected` one never drops out."""
        self._guide = guide
        self._protected = protected
        self.candidates = [Candidate(action) for action in actions]
        self.running = list(self.candidates)
        self.glancing = True

    @property
    def samples(self) -> int:
        return self.running[0].samples

    @property
    def over(self) -> bool:
        return not self.glancing and (
            len(self.running) == 1 or len(self.running[0].rollouts) >= self._guide.rollouts
        )

    def record(self, outcomes: Sequence[Outcome]) -> None:
        """One world's outcome for each candidate that is still running."""
        for candidate, outcome in zip(self.running, outcomes, strict=True):
            (candidate.glances if self.glancing else candidate.rollouts).append(outcome)
        self.running.sort(key=lambda candidate: -self._mean(candidate, worth))
        leader, *others = self.running
        gaps = {other: self._gap(leader, other, _margin, self._guide.doubt) for other in others}
        tolerance = self._guide.doubt * self._trust_in(leader) if self._guide.rollouts else 0
        close = [other for other, gap in gaps.items() if gap.size <= CLEARLY * gap.error + tolerance]
        if self.glancing and self._seen_through(leader, close):
            self.glancing, close = False, close[: FINALISTS - 1]
        self.running = [
            leader,
            *(other for other in others if other in close or other.action == self._protected),
        ]

    def best(self) -> Candidate:
        habit, leader = self.candidates[0], self.running[0]
        if habit not in self.running:
            return leader
        if self.samples < min(2, self._guide.glances):
            return habit
        gap = self._gap(leader, habit, worth, 0)
        return leader if gap.size > BENEFIT_OF_THE_DOUBT * gap.error else habit

    def estimate(self, candidate: Candidate) -> Outcome:
        """Measured against the leader in the worlds that both saw, so that lucky worlds flatter nobody."""
        leader = self.running[0]
        chance, margin = (
            self._mean(leader, measure) - self._gap(leader, candidate, measure, 0).size
            for measure in (_chance, _margin)
        )
        return Outcome(min(1, max(0, chance)), margin)

    def _seen_through(self, leader: Candidate, close: list[Candidate]) -> bool:
        if self.samples >= self._guide.glances:
            return True
        errors = [self._gap(leader, other, _margin, self._guide.doubt).error for other in close]
        return bool(errors) and max(errors) < self._guide.doubt / 3.5

    def _trust_in(self, candidate: Candidate) -> float:
        return self._guide.trust / (self._guide.trust + len(candidate.rollouts))

    def _mean(self, candidate: Candidate, measure: Callable[[Outcome], float]) -> float:
        trust = self._trust_in(candidate)
        near, far = (
            sum(map(measure, outcomes)) / max(1, len(outcomes))
            for outcomes in (candidate.glances, candidate.rollouts)
        )
        return trust * near + (1 - trust) * far

    def _gap(
        self, leader: Candidate, other: Candidate, measure: Callable[[Outcome], float], noise: float
    ) -> Gap:
        trust = self._trust_in(other)
        near, far = (
            _paired([measure(one) - measure(two) for one, two in zip(ours, theirs, strict=False)], noise)
            for ours, theirs in ((leader.glances, other.glances), (leader.rollouts, other.rollouts))
        )
        return Gap(
            trust * near.size + (1 - trust) * far.size,
            sqrt((trust * near.error) ** 2 + ((1 - trust) * far.error) ** 2),
        )


def _paired(differences: list[float], noise: float) -> Gap:
    """`noise` counts as one more deviation, because a few samples may agree by luck."""
    if not (count := len(differences)):
        return Gap(0, 0)
    mean = sum(differences) / count
    return Gap(mean, sqrt(noise**2 + sum((each - mean) ** 2 for each in differences)) / count)
