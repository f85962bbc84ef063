"""The search for a good move in any game. The stronger bots, hints and reviews all use it."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Any

import msgspec

from app.bots.budget import Budget
from app.bots.evaluator import AnyView, Evaluator
from app.bots.lookahead import Lookahead, Outcomes
from app.bots.race import Race
from app.bots.rollout import Rollout
from app.engine import SEARCHING_LEVELS, AnyRules, Game, Level, Policy, best_of
from app.games import GAMES

ROUGH_SAMPLES = 2
"""How many worlds the advanced bot tries."""


class Estimate(msgspec.Struct, frozen=True):
    action: Any
    chance: float
    """The chance of winning after this action."""
    margin: float
    """Points ahead of the best rival at the end."""


class Advice(msgspec.Struct, frozen=True):
    action: Any
    """What the hard bot would play."""
    estimates: list[Estimate]
    """Best first. Empty if the budget ended before one world was tried."""


class Search:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        self.game, self.rules, self.heuristics = game, rules, game.heuristics
        self.rollout, self.evaluator = Rollout(game, rules), Evaluator(game, rules)

    def choose(self, view: AnyView, rng: Random, budget: Budget, level: Level = "hard") -> Any:
        """The advanced bot looks only to the end of the step, and misjudges what it sees there."""
        baseline, *others = actions = self.evaluator.candidates(view, rng)
        if not others:
            return baseline
        if level == "hard":
            return self._compare(view, actions, rng, budget)[0]
        rough = Budget(budget.should_stop, min(budget.samples, ROUGH_SAMPLES))
        if not (outcomes := self._compare(view, actions, rng, rough)[1]):
            return baseline
        margins = (outcome.margin for outcome in outcomes.values())
        return best_of(list(outcomes), margins, rng, jitter=self.heuristics.misjudging)

    def advise(self, view: AnyView, rng: Random, budget: Budget, include: Any = None) -> Advice:
        """How the seat's actions compare. The legal action `include` is tried as often as the best."""
        actions = self.evaluator.candidates(view, rng)
        if include is not None and include not in actions:
            actions.append(include)
        action, outcomes = self._compare(view, actions, rng, budget, include, to_the_end=True)
        ranked = sorted(outcomes.items(), key=lambda each: each[1], reverse=True)
        return Advice(action, [Estimate(each, *outcome) for each, outcome in ranked])

    def chances(self, state: Any, rng: Random, budget: Budget) -> list[float]:
        """Every seat's chance of winning in a true state, secrets and all. The state is not changed."""
        samples: list[list[float]] = []
        with suppress(TimeoutError):
            while len(samples) < min(budget.samples, self.heuristics.worlds):
                end = self.rollout.at_end_of_step(state, rng, budget.should_stop)
                samples.append(self.evaluator.forecast(end).chances)
        means = [fmean(column) for column in zip(*samples, strict=True)]
        return means or self.evaluator.forecast(state).chances

    def _compare(
        self,
        view: AnyView,
        actions: list[Any],
        rng: Random,
        budget: Budget,
        include: Any = None,
        *,
        to_the_end: bool = False,
    ) -> tuple[Any, Outcomes]:
        """The best action, and all outcomes. `to_the_end` goes on with a lone action, to rate it well."""
        lookahead = Lookahead(self.game, self.rules, self.evaluator, self.rollout, view, rng, budget)
        if not self.heuristics.needs_samples:
            outcomes = lookahead.calculate(actions, include)
            return max(outcomes, key=lambda action: outcomes[action].value, default=actions[0]), outcomes
        race = Race(self.heuristics, actions, protected=include)
        with suppress(TimeoutError):
            while (to_the_end or len(race.running) > 1) and not race.over and race.samples < budget.samples:
                self._try_a_world(race, view, rng, budget)
        outcomes = {each.action: race.estimate(each) for each in race.candidates if each.outcomes}
        is_refined = bool(outcomes and budget.decisions) and lookahead.refine(outcomes, include)
        best = max(outcomes, key=lambda action: outcomes[action].value) if is_refined else race.best().action
        return best, outcomes

    def _try_a_world(self, race: Race, view: AnyView, rng: Random, budget: Budget) -> None:
        """Plays every candidate with the same secrets, dice and bots' seed, so that few samples suffice."""
        world, seed = self.rollout.sample_world(view, rng), rng.getrandbits(64)
        ends = (
            self.rollout.after(world, view.seat, each.action, seed, budget.should_stop)
            for each in race.running
        )
        race.record([self.evaluator.forecast(state).outcome(view.seat) for state in ends])


def policy(game: Game, rules: AnyRules, level: Level, budget: Callable[[], Budget]) -> Policy:
    if level not in SEARCHING_LEVELS:
        return game.policies[level]
    search = Search(game, rules)
    # The search has its own generator, so that the number of its samples does not change the dice.
    return lambda _rules, view, rng: search.choose(view, Random(rng.random()), budget(), level)


@lru_cache(maxsize=16)
def search_for(game_id: str, components: bytes) -> Search:
    """Builds a search from a game's id and components as JSON, since a worker cannot be sent rules."""
    game = GAMES[game_id]
    return Search(game, game.rules(msgspec.json.decode(components, type=game.types.components)))
