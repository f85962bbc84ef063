"""Rates positions, and lists the moves that are worth a thought in them."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

from app.bots.forecast import FinalForecast, Forecast, Forecaster
from app.engine import AnyRules, Game, Reading, Seat, View, view_of

AnyView: TypeAlias = View[Any, Any, Any]


class Evaluator:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        self._normal, self._rules, self._heuristics = game.policies["normal"], rules, game.heuristics
        self._forecasters: dict[int, Forecaster] = {}

    def candidates(self, view: AnyView, rng: Random) -> list[Any]:
        """The normal bot's move comes first."""
        baseline = self._normal(self._rules, view, rng)
        return list(dict.fromkeys([baseline, *self._heuristics.candidates(self._rules, view, baseline)]))

    def replies(self, state: Any, seat: Seat, rng: Random) -> Sequence[Any]:
        """The moves that a simulated seat weighs."""
        named = self._heuristics.replies(self._rules, state, seat)
        return named or self.candidates(view_of(self._rules, state, seat), rng)

    def forecast(self, state: Any) -> Forecast | FinalForecast:
        """A step must have just ended."""
        if result := self._rules.result(state):
            return FinalForecast(result)
        reading = self._heuristics.read(self._rules, state)
        return self.forecaster(reading).forecast(reading)

    def forecaster(self, reading: Reading) -> Forecaster:
        """The cached forecaster for the reading's number of seats."""
        if (seats := len(reading.features)) not in self._forecasters:
            self._forecasters[seats] = Forecaster(self._heuristics.fits, seats, reading.features[0]._fields)
        return self._forecasters[seats]
