"""Looks beyond the end of the step, to tell apart the few actions that the first comparison left close."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import Any, TypeAlias

from app.bots.budget import Budget
from app.bots.evaluator import AnyView, Evaluator
from app.bots.forecast import Outcome
from app.bots.rollout import Rollout, World, world_of
from app.bots.tree import Tree, cautious_outcome
from app.engine import AnyRules, Context, FastChance, Game, view_of

Outcomes: TypeAlias = dict[Any, Outcome]
"""By action."""

FINALISTS = 3
DEPTHS = (1, 2, 4)
"""The further steps that are played, in one stage after another."""
DECISIONS_IN_A_WORLD = 60
"""The size of a tree, in a game that has other worlds to try."""
TRUST = 0.6
"""By what share of the game's noise a deeper look tends to correct the gap between two actions."""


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
        self._tree = Tree(game, rules, evaluator, self._rollout, rng, budget.should_stop)

    def calculate(self, actions: list[Any], include: Any) -> Outcomes:
        """For a game without chance or secrets. Empty if there was no time to try each action once."""
        seat, nodes = self._view.seat, []
        with suppress(TimeoutError):
            nodes = self._tree.first_moves(self._world(), seat, actions)
            favoured = next((node for node in nodes if node.action == include), None)
            while self._spend() and self._tree.grow(seat, nodes, favoured):
                pass
        return {node.action: cautious_outcome(node, seat, nodes) for node in nodes}

    def refine(self, outcomes: Outcomes, include: Any) -> bool:
        """Corrects the outcomes by how they shift from one depth to the next. False if it had no time."""
        has_learnt = False
        is_calculable = self._heuristics.is_calculable(self._rollout.load(self._world()))
        for shallow, deep in [(0, 0)] if is_calculable else zip((0, *DEPTHS), DEPTHS, strict=False):
            finalists = self._finalists(outcomes, include, len(outcomes) if is_calculable else FINALISTS)
            if len(finalists) < 2:
                break
            shifts: list[list[Outcome]] = []
            with suppress(TimeoutError):
                while len(shifts) < self._heuristics.worlds:
                    world = self._world()
                    measured = (
                        self._shifts_in_a_tree(world, finalists)
                        if is_calculable
                        else self._shifts_in_play(world, finalists, shallow, deep)
                    )
                    shifts.append(list(measured))
            if shifts:
                self._correct(outcomes, finalists, shifts)
                has_learnt = True
            if len(shifts) < self._heuristics.worlds:
                break
        return has_learnt

    def _finalists(self, outcomes: Outcomes, include: Any, most: int) -> list[Any]:
        """Of actions with the same outcome, such as taking either of two equal cards, only one."""
        ranked = sorted(outcomes, key=lambda action: -outcomes[action].value)
        least = outcomes[ranked[0]].margin - self._heuristics.noise * (1 if most == FINALISTS else 3)
        distinct: dict[float, Any] = {}
        for action in ranked:
            if outcomes[action].margin >= least:
                distinct.setdefault(round(outcomes[action].margin, 9), action)
        close = list(distinct.values())[:most]
        return [*close, include] if include in outcomes and include not in close else close

    def _shifts_in_a_tree(self, world: World, actions: list[Any]) -> Iterator[Outcome]:
        seat = self._view.seat
        nodes = self._tree.first_moves(world, seat, actions)
        first = [node.forecast.outcome(seat) for node in nodes]
        for _ in range(DECISIONS_IN_A_WORLD):
            if not (self._spend() and self._tree.grow(seat, nodes)):
                break
        return map(_shift, first, (node.forecast.outcome(seat) for node in nodes))

    def _shifts_in_play(self, world: World, actions: list[Any], shallow: int, deep: int) -> Iterator[Outcome]:
        """Every action meets the same dice."""
        seat, seed = self._view.seat, self._rng.getrandbits(64)
        for action in actions:
            state, outcomes = self._rollout.after(world, seat, action, seed, self._stop), []
            for step in range(deep + 1):
                if step:
                    self._play_a_step(state, Random(seed + 1 + step))
                if step in (shallow, deep):
                    outcomes.append(self._evaluator.forecast(state).outcome(seat))
            yield _shift(*outcomes)

    def _play_a_step(self, state: Any, dice: Random) -> None:
        """Each seat takes the move that the evaluation rates best for it."""
        rules, step = self._rules, self._heuristics.step(state)
        tree = Tree(
            self._game, rules, self._evaluator, self._rollout, bots := Random(dice.random()), self._stop
        )
        while self._heuristics.step(state) == step and rules.turn(state) and self._spend():
            seat = self._game.bot_turn(rules, state)[0]
            action, *others = self._evaluator.candidates(view_of(rules, state, seat), bots)
            if others:
                nodes = tree.first_moves(world_of(state), seat, [action, *others])
                action = max(nodes, key=lambda node: node.merit).action
            rules.apply(state, seat, action, Context(FastChance(dice)))

    def _correct(self, outcomes: Outcomes, finalists: list[Any], shifts: list[list[Outcome]]) -> None:
        """A shift counts the less, the more of it may be luck."""
        noise, count = self._heuristics.noise, len(shifts)
        for place, action in enumerate(finalists):
            chances, margins = zip(*(_shift(each[0], each[place]) for each in shifts), strict=True)
            mean = fmean(margins)
            # The noise counts as further deviations, since a few samples may agree by luck.
            squared_error = (4 * noise**2 + sum((margin - mean) ** 2 for margin in margins)) / count**2
            share = 1 / (1 + squared_error / (TRUST * noise) ** 2)
            chance, margin = outcomes[action]
            outcomes[action] = Outcome(min(1, max(0, chance + share * fmean(chances))), margin + share * mean)

    def _world(self) -> World:
        return self._rollout.sample_world(self._view, self._rng)

    def _spend(self) -> bool:
        """Counts a decision against the budget. Raises `TimeoutError` if none is left."""
        self._decisions_left -= 1
        if self._decisions_left < 0:
            raise TimeoutError
        return True


def _shift(before: Outcome, after: Outcome) -> Outcome:
    return Outcome(after.chance - before.chance, after.margin - before.margin)
