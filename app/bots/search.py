"""The hard bot, hints and reviews: one search, for any game that has a guide."""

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
from app.engine import AnyRules, Context, FastChance, Game, Level, Policy, Seat, View, view_of
from app.games import GAMES

AnyView: TypeAlias = View[Any, Any, Any]


def _never() -> bool:
    return False


class Budget(NamedTuple):
    """A search ends at either limit, or sooner once it has nothing more to learn."""

    should_stop: Callable[[], bool] = _never
    """Asked before every imagined move."""
    samples: float = inf
    """The most worlds to try. With no other limit, the same seed gives the same answer."""

    @classmethod
    def of(cls, seconds: float, clock: Callable[[], float]) -> "Budget":
        """So long from now, by the caller's clock."""
        deadline = clock() + seconds
        return cls(lambda: clock() >= deadline)


class Estimate(msgspec.Struct, frozen=True):
    action: Any
    chance: float
    """Of winning, after this action."""
    margin: float
    """Points ahead of the best rival at the end."""
    samples: int


class Advice(msgspec.Struct, frozen=True):
    action: Any
    """What the hard bot would play."""
    estimates: list[Estimate]
    """Best first. Empty if the budget ended before one world was tried."""


class _OutOfTime(Exception):
    pass


class Search:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        if game.guide is None:
            raise ValueError(f"{game.title} has no guide for the search.")
        self._game, self._rules, self._guide = game, rules, game.guide
        self._normal = game.policies["normal"]
        self._load = msgspec.msgpack.Decoder(game.types.state).decode
        self._forecasters: dict[int, Forecaster] = {}

    def choose(self, view: AnyView, rng: Random, budget: Budget) -> Any:
        """The hard bot's move."""
        race = Race(self._guide, self._candidates(view, rng))
        with suppress(_OutOfTime):
            while len(race.running) > 1 and not race.over and race.samples < budget.samples:
                self._try_a_world(race, view, rng, budget)
        return race.best().action

    def advise(self, view: AnyView, rng: Random, budget: Budget, include: Any = None) -> Advice:
        """How the seat's actions compare. The legal action `include` is tried as often as the best."""
        actions = self._candidates(view, rng)
        if include is not None and include not in actions:
            actions.append(include)
        race = Race(self._guide, actions, protected=include)
        with suppress(_OutOfTime):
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
        saved, step = msgspec.msgpack.encode(state), self._guide.step(state)
        samples: list[list[float]] = []
        with suppress(_OutOfTime):
            while len(samples) < min(budget.samples, self._guide.worlds):
                world = self._load(saved)
                self._finish_step(world, step, Context(FastChance(rng)), rng, budget)
                samples.append(self._chances(world))
        return [fmean(column) for column in zip(*samples, strict=True)] or self._chances(state)

    def _candidates(self, view: AnyView, rng: Random) -> list[Any]:
        habit = self._normal(self._rules, view, rng)
        return list(dict.fromkeys([habit, *self._guide.candidates(self._rules, view, habit)]))

    def _try_a_world(self, race: Race, view: AnyView, rng: Random, budget: Budget) -> None:
        """Every candidate meets the same secrets, dice and whims, so that few samples tell them apart."""
        world = self._rules.imagine(view.public, view.private, rng)
        saved, step, seed = msgspec.msgpack.encode(world), self._guide.step(world), rng.getrandbits(64)
        outcomes = []
        for candidate in race.running:
            if budget.should_stop():
                raise _OutOfTime
            state, ctx, whims = self._load(saved), Context(FastChance(Random(seed))), Random(seed + 1)
            self._rules.apply(state, view.seat, candidate.action, ctx)
            self._finish_step(state, step, ctx, whims, budget)
            outcomes.append(self._outcome(state, view.seat))
        race.record(outcomes)

    def _finish_step(self, state: Any, step: object, ctx: Context, whims: Random, budget: Budget) -> None:
        """Normal bots play on, each from its own view of the imagined world."""
        rules = self._rules
        while self._guide.step(state) == step and rules.turn(state):
            if budget.should_stop():
                raise _OutOfTime
            seat = self._game.bot_turn(rules, state)[0]
            rules.apply(state, seat, self._normal(rules, view_of(rules, state, seat), whims), ctx)

    def _outcome(self, state: Any, seat: Seat) -> Outcome:
        result = self._rules.result(state)
        return final_outcome(result, seat) if result else self._forecast(state).outcome(seat)

    def _chances(self, state: Any) -> list[float]:
        result = self._rules.result(state)
        return result.win_shares if result else self._forecast(state).chances

    def _forecast(self, state: Any) -> Forecast:
        reading = self._guide.read(self._rules, state)
        if (seats := len(reading.features)) not in self._forecasters:
            self._forecasters[seats] = Forecaster(self._guide.fits, seats, reading.features[0]._fields)
        return self._forecasters[seats](reading)


def policy(game: Game, rules: AnyRules, level: Level, budget: Callable[[], Budget]) -> Policy:
    if level != "hard":
        return game.policies[level]
    search = Search(game, rules)
    # With chance of its own, how long it thinks has no bearing on the dice.
    return lambda _rules, view, rng: search.choose(view, Random(rng.random()), budget())


@lru_cache(maxsize=16)
def search_for(game_id: str, components: bytes) -> Search:
    """For a worker process, which cannot be sent rules: from a game's id and a table's components as JSON."""
    game = GAMES[game_id]
    return Search(game, game.rules(msgspec.json.decode(components, type=game.types.components)))
