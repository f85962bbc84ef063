"""Estimates each seat's chance of winning from the features of a position."""

from collections.abc import Sequence
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from app.engine import Curve, Fit, Reading, Result, Seat

CHANCE_PER_POINT = 0.002
"""The chance of winning that a point of margin is worth. It keeps a bot trying in a decided game."""


class Outcome(NamedTuple):
    chance: float
    margin: float
    """Points ahead of the best rival at the end."""

    @property
    def value(self) -> float:
        """What a bot maximises."""
        return self.chance + CHANCE_PER_POINT * self.margin


class Forecast(NamedTuple):
    scores: list[float]
    """Only their differences mean anything."""
    spread: float

    @property
    def chances(self) -> list[float]:
        best = max(self.scores)
        odds = [exp((score - best) / self.spread) for score in self.scores]
        return [each / sum(odds) for each in odds]

    def outcome(self, seat: Seat) -> Outcome:
        """The margin is over a soft maximum of the rivals, since any of them may turn out the best."""
        rivals = self.scores[:seat] + self.scores[seat + 1 :]
        best = max(rivals)
        combined = best + self.spread * log(sum(exp((score - best) / self.spread) for score in rivals))
        return Outcome(self.chances[seat], self.scores[seat] - combined)


class FinalForecast(NamedTuple):
    """Of a game that is over."""

    result: Result

    @property
    def chances(self) -> list[float]:
        return self.result.win_shares

    def outcome(self, seat: Seat) -> Outcome:
        scores = self.result.scores
        return Outcome(self.chances[seat], scores[seat] - max(scores[:seat] + scores[seat + 1 :]))


class Forecaster:
    """Forecasts for one number of seats. It interpolates the weights of the smallest and largest table."""

    def __init__(self, fits: Sequence[Fit], seats: int, features: Sequence[str]) -> None:
        small, large = fits[0], fits[-1]
        if seats in (small.seats, large.seats):  # The other may be about to be fitted anew.
            small = large = small if seats == small.seats else large
        share = (seats - small.seats) / max(1, large.seats - small.seats)
        self._spread = _between(small.spread, large.spread, share)
        curves = [_between(small.weights[name], large.weights[name], share) for name in features]
        self._weights = [list(weights) for weights in zip(*curves, strict=True)]

    def weights(self, left: float) -> list[float]:
        """The features' weights when the share `left` of the game is still to be played."""
        below, share = self._segment(left)
        return _between(self._weights[below], self._weights[below + 1], share)

    def forecast(self, reading: Reading) -> Forecast:
        weights, (below, share) = self.weights(reading.left), self._segment(reading.left)
        spread = self._spread[below] * (1 - share) + self._spread[below + 1] * share
        return Forecast(
            [sum(map(mul, weights, features)) for features in reading.features],
            sqrt(spread**2 + reading.games_to_come * self._spread[-1] ** 2),
        )

    def _segment(self, left: float) -> tuple[int, float]:
        """The index of the curves' last point before `left`, and how far `left` lies towards the next."""
        position = left * (len(self._spread) - 1)
        below = min(int(position), len(self._spread) - 2)
        return below, position - below


def _between(first: Curve, second: Curve, share: float) -> Curve:
    return [one + (other - one) * share for one, other in zip(first, second, strict=True)]
