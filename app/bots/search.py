"""The search for a good move in any game. The hard bot, hints and reviews all use it."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

import msgspec

from app.bots.forecast import Forecast, Forecaster, Outcome, final_outcome
from app.bots.race import Race
from app.bots.rollout import Rollout
from app.engine import AnyRules, Game, Level, Policy, Reading, Seat, View
from app.games import GAMES

AnyView: TypeAlias = View[Any, Any, Any]


def _never() -> bool:
    return False


class Budget(NamedTuple):
    """A search ends at either limit, or sooner once it has nothing more to learn."""

    should_stop: Callable[[], bool] = _never
    """Called before every simulated move."""
    samples: float = inf
    """The most worlds to try. With no other limit, the same seed gives the same answer."""

    @classmethod
    def of(cls, seconds: float, clock: Callable[[], float]) -> "Budget":
        """A budget that ends `seconds` from now, by `clock`."""
        deadline = clock() + seconds
        return cls(lambda: clock() >= deadline)


class Estimate(msgspec.Struct, frozen=True):
    action: Any
    chance: float
    """The chance of winning after this action."""
    margin: float
    """Points ahead of the best rival at the end."""
    samples: int


class Advice(msgspec.Struct, frozen=True):
    action: Any
    """What the hard bot would play."""
    estimates: list[Estimate]
    """Best first. Empty if the budget ended before one world was tried."""


class Search:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        self.game, self.rules, self.heuristics = game, rules, game.heuristics
        self.rollout = Rollout(game, rules)
        self._forecasters: dict[int, Forecaster] = {}

    def choose(self, view: AnyView, rng: Random, budget: Budget) -> Any:
        """The hard bot's move."""
        race = Race(self.heuristics, self._candidates(view, rng))
        with suppress(TimeoutError):
            while len(race.running) > 1 and not race.over and race.samples < budget.samples:
                self._try_a_world(race, view, rng, budget)
        return race.best().action

    def advise(self, view: AnyView, rng: Random, budget: Budget, include: Any = None) -> Advice:
        """How the seat's actions compare. The legal action `include` is tried as often as the best."""
        actions = self._candidates(view, rng)
        if include is not None and include not in actions:
            actions.append(include)
        race = Race(self.heuristics, actions, protected=include)
        with suppress(TimeoutError):
            while not race.over and race.samples < budget.samples:
                self._try_a_world(race, view, rng, budget)
        estimates = [
            Estimate(each.action, *race.estimate(each), len(each.outcomes))
            for each in race.candidates
            if each.outcomes
        ]
        estimates.sort(key=lambda estimate: (estimate.chance, estimate.margin), reverse=True)
        return Advice(race.best().action, estimates)

    def chances(self, state: Any, rng: Random, budget: Budget) -> list[float]:
        """Every seat's chance of winning in a true state, secrets and all. The state is not changed."""
        samples: list[list[float]] = []
        with suppress(TimeoutError):
            while len(samples) < min(budget.samples, self.heuristics.worlds):
                samples.append(self._chances(self.rollout.at_end_of_step(state, rng, budget.should_stop)))
        return [fmean(column) for column in zip(*samples, strict=True)] or self._chances(state)

    def forecaster(self, reading: Reading) -> Forecaster:
        """The cached forecaster for the reading's number of seats."""
        if (seats := len(reading.features)) not in self._forecasters:
            self._forecasters[seats] = Forecaster(self.heuristics.fits, seats, reading.features[0]._fields)
        return self._forecasters[seats]

    def _candidates(self, view: AnyView, rng: Random) -> list[Any]:
        baseline = self.game.policies["normal"](self.rules, view, rng)
        return list(dict.fromkeys([baseline, *self.heuristics.candidates(self.rules, view, baseline)]))

    def _try_a_world(self, race: Race, view: AnyView, rng: Random, budget: Budget) -> None:
        """Plays every candidate with the same secrets, dice and bots' seed, so that few samples suffice."""
        world, seed = self.rollout.sample_world(view, rng), rng.getrandbits(64)
        ends = (
            self.rollout.after(world, view.seat, each.action, seed, budget.should_stop)
            for each in race.running
        )
        race.record([self._outcome(state, view.seat) for state in ends])

    def _outcome(self, state: Any, seat: Seat) -> Outcome:
        result = self.rules.result(state)
        return final_outcome(result, seat) if result else self._forecast(state).outcome(seat)

    def _chances(self, state: Any) -> list[float]:
        result = self.rules.result(state)
        return result.win_shares if result else self._forecast(state).chances

    def _forecast(self, state: Any) -> Forecast:
        reading = self.heuristics.read(self.rules, state)
        return self.forecaster(reading).forecast(reading)


def policy(game: Game, rules: AnyRules, level: Level, budget: Callable[[], Budget]) -> Policy:
    if level != "hard":
        return game.policies[level]
    search = Search(game, rules)
    # The search has its own generator, so that the number of its samples does not change the dice.
    return lambda _rules, view, rng: search.choose(view, Random(rng.random()), budget())


@lru_cache(maxsize=16)
def search_for(game_id: str, components: bytes) -> Search:
    """Builds a search from a game's id and components as JSON, since a worker cannot be sent rules."""
    game = GAMES[game_id]
    return Search(game, game.rules(msgspec.json.decode(components, type=game.types.components)))
