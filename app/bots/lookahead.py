"""Looks further, to tell apart the few actions that the first comparison left close."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice, pairwise
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from app.bots.budget import Budget
from app.bots.evaluator import AnyView, Evaluator
from app.bots.forecast import Outcome
from app.bots.race import are_alike
from app.bots.rollout import Rollout, World, world_of
from app.bots.tree import Node, Tree, cautious_outcome
from app.engine import AnyRules, Context, FastChance, Game

Outcomes: TypeAlias = dict[Any, Outcome]
"""By action."""

FINALISTS = 3
DEPTHS = (0, 1, 2, 4)
"""The further steps that are played, in one stage after another."""
DECISIONS_IN_A_WORLD = 60
"""The size of a tree, in a game that has other worlds to try."""
TRUST = 0.6
"""By what share of the game's noise a deeper look tends to correct the gap between two actions."""


class Stage(NamedTuple):
    """One way to look further."""

    measure: Callable[[World, list[Any]], Iterator[Outcome]]
    """Gives how each action's outcome shifts in a world."""
    finalists: int | None
    """The most actions that take part, or None for all within reach."""
    reach: float
    """How far a finalist may trail the best, as a multiple of the game's noise."""
    luck: float
    """The variance that a shift is assumed to have before any is seen, as a multiple of the squared noise."""


class Lookahead:
    """For one decision. Its methods end when the budget does, with what they have found by then."""

    def __init__(
        self,
        game: Game,
        rules: AnyRules,
        evaluator: Evaluator,
        rollout: Rollout,
        view: AnyView,
        rng: Random,
        budget: Budget,
    ) -> None:
        self._game, self._rules, self._evaluator, self._heuristics = game, rules, evaluator, game.heuristics
        self._view, self._rng, self._stop = view, rng, budget.should_stop
        self._rollout, self._decisions_left = rollout, budget.decisions
        self._tree = partial(Tree, game, rules, evaluator, rollout, stop=budget.should_stop)

    def calculate(self, actions: list[Any], include: Any) -> Outcomes:
        """For a game without chance or secrets. Empty if there was no time to try each action once."""
        seat, tree = self._view.seat, self._tree(self._rng)
        try:
            nodes = tree.first_moves(self._world(), seat, actions)
        except TimeoutError:
            return {}
        self._grow(tree, nodes, inf, next((node for node in nodes if node.action == include), None))
        return {node.action: cautious_outcome(node, seat, nodes) for node in nodes}

    def refine(self, outcomes: Outcomes, include: Any) -> bool:
        """Corrects the outcomes by how they shift from one depth to the next. False if it had no time."""
        has_learnt = False
        for stage in self._stages():
            finalists = self._finalists(outcomes, include, stage)
            if len(finalists) < 2:
                break
            shifts: list[list[Outcome]] = []
            with suppress(TimeoutError):
                while not self._are_enough(shifts):
                    self._spend()
                    measured = list(stage.measure(self._world(), finalists))
                    shifts.append([_shift(measured[0], each) for each in measured])
            if shifts:
                self._correct(outcomes, finalists, shifts, stage.luck)
                has_learnt = True
            if not self._are_enough(shifts):
                break
        return has_learnt

    def _stages(self) -> Iterator[Stage]:
        """A tree to the end of the game if it can be calculated. Else one of this step, then more steps."""
        state, step_of = self._rollout.load(self._world()), self._heuristics.step
        if self._heuristics.is_calculable(state):
            yield Stage(partial(self._shifts_in_a_tree, self._tree(self._rng)), None, reach=3, luck=1)
            return
        step = step_of(state)
        tree = self._tree(self._rng, covers=lambda later: step_of(later) == step)
        yield Stage(partial(self._shifts_in_a_tree, tree), None, reach=2, luck=0.15)
        for depths in pairwise(DEPTHS):
            yield Stage(partial(self._shifts_in_play, *depths), FINALISTS, reach=1, luck=4)

    def _are_enough(self, shifts: list[list[Outcome]]) -> bool:
        return len(shifts) >= self._heuristics.worlds or _are_certain(shifts)

    def _finalists(self, outcomes: Outcomes, include: Any, stage: Stage) -> list[Any]:
        """Of actions with the same outcome, such as taking either of two equal cards, only one."""
        ranked = sorted(outcomes, key=lambda action: -outcomes[action].value)
        least = outcomes[ranked[0]].margin - self._heuristics.noise * stage.reach
        distinct: dict[float, Any] = {}
        for action in ranked:
            if outcomes[action].margin >= least:
                distinct.setdefault(round(outcomes[action].margin, 9), action)
        close = list(distinct.values())[: stage.finalists]
        return [*close, include] if include in outcomes and include not in close else close

    def _shifts_in_a_tree(self, tree: Tree, world: World, actions: list[Any]) -> Iterator[Outcome]:
        """If the budget ends meanwhile, what the tree has found by then."""
        seat = self._view.seat
        nodes = tree.first_moves(world, seat, actions)
        first = [node.forecast.outcome(seat) for node in nodes]
        self._grow(tree, nodes, DECISIONS_IN_A_WORLD)
        return map(_shift, first, (node.forecast.outcome(seat) for node in nodes))

    def _grow(self, tree: Tree, nodes: list[Node], most: float, favoured: Node | None = None) -> None:
        grown = 0
        with suppress(TimeoutError):
            while grown < most:
                self._spend()
                if not tree.grow(self._view.seat, nodes, favoured):
                    return
                grown += 1

    def _shifts_in_play(self, shallow: int, deep: int, world: World, actions: list[Any]) -> Iterator[Outcome]:
        seed = self._rng.getrandbits(64)
        for action in actions:
            outcomes = list(islice(self._ends_of_steps(world, action, seed), deep + 1))
            yield _shift(outcomes[shallow], outcomes[deep])

    def _ends_of_steps(self, world: World, action: Any, seed: int) -> Iterator[Outcome]:
        """The outcome of the action after this step and each later one. One seed gives the same dice."""
        state, ctx = self._rollout.load(world), Context(FastChance(Random(seed)))
        step = self._heuristics.step(state)
        self._rules.apply(state, self._view.seat, action, ctx)
        for number in count(1):
            self._finish(state, step, ctx, Random(seed + 2 * number - 1))
            yield self._outcome(state)
            step, ctx = self._heuristics.step(state), Context(FastChance(Random(seed + 2 * number)))

    def _finish(self, state: Any, step: Hashable, ctx: Context, rng: Random) -> None:
        """Until the step ends, each seat takes the move that the evaluation rates best for it."""
        tree = self._tree(rng)
        while self._heuristics.step(state) == step and self._rules.turn(state):
            self._spend()
            seat = self._game.bot_turn(self._rules, state)[0]
            action, *others = self._evaluator.replies(state, seat, rng)
            if others:
                nodes = tree.first_moves(world_of(state), seat, [action, *others])
                action = max(nodes, key=lambda node: node.merit).action
            self._rules.apply(state, seat, action, ctx)

    def _correct(
        self, outcomes: Outcomes, finalists: list[Any], shifts: list[list[Outcome]], luck: float
    ) -> None:
        """A shift counts the less, the more of it may be luck."""
        noise, samples = self._heuristics.noise, len(shifts)
        doubt = 0 if _are_certain(shifts) else luck * noise**2
        for action, own in zip(finalists, zip(*shifts, strict=True), strict=True):
            chances, margins = zip(*own, strict=True)
            mean = fmean(margins)
            squared_error = (doubt + sum((margin - mean) ** 2 for margin in margins)) / samples**2
            share = 1 / (1 + squared_error / (TRUST * noise) ** 2)
            chance, margin = outcomes[action]
            outcomes[action] = Outcome(min(1, max(0, chance + share * fmean(chances))), margin + share * mean)

    def _outcome(self, state: Any) -> Outcome:
        return self._evaluator.forecast(state).outcome(self._view.seat)

    def _world(self) -> World:
        return self._rollout.sample_world(self._view, self._rng)

    def _spend(self) -> None:
        """Counts a decision against the budget. Raises `TimeoutError` if none is left."""
        self._decisions_left -= 1
        if self._decisions_left < 0:
            raise TimeoutError


def _shift(before: Outcome, after: Outcome) -> Outcome:
    return Outcome(after.chance - before.chance, after.margin - before.margin)


def _are_certain(shifts: list[list[Outcome]]) -> bool:
    """Whether several worlds gave the same shifts, which then do not depend on chance."""
    return len(shifts) > 1 and all(
        are_alike([each.margin for each in own]) for own in zip(*shifts, strict=True)
    )
