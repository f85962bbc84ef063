"""Searches the moves that follow in one world, best first, as far as they draw nothing.

Each seat takes what is best for itself. A node whose moves have all been followed to their end is exact.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from app.bots.evaluator import Evaluator
from app.bots.forecast import FinalForecast, Forecast, Outcome
from app.bots.rollout import Rollout, Stop, World, world_of
from app.engine import AnyRules, Game, Seat

POINTS_PER_WIN = 10
"""What the chance of winning counts for beside the margin."""
DOUBT = 2.0
"""By about how many points a move that has not been looked into may be misjudged."""


@dataclass(eq=False, slots=True)
class Node:
    action: Any
    state: Any
    """None if there is nothing more to find below."""
    forecast: Forecast | FinalForecast
    """That of the position to which the best moves lead."""
    merit: float
    """For the seat whose action it is."""
    mover: Seat = 0
    children: list["Node"] = field(default_factory=list)
    visits: int = 0


class Tree:
    def __init__(
        self,
        game: Game,
        rules: AnyRules,
        evaluator: Evaluator,
        rollout: Rollout,
        rng: Random,
        stop: Stop,
        covers: Callable[[Any], bool] = lambda _state: True,
    ) -> None:
        """`covers` says from which states the tree may go on."""
        self._game, self._rules, self._evaluator, self._rollout = game, rules, evaluator, rollout
        self._rng, self._stop, self._covers = rng, stop, covers

    def first_moves(self, world: World, seat: Seat, actions: Sequence[Any]) -> list[Node]:
        """These are followed even if they draw something, since other worlds will show other draws."""
        return [self._node(world, seat, action, may_draw=True) for action in actions]

    def grow(self, seat: Seat, nodes: list[Node], favoured: Node | None = None) -> bool:
        """Weighs one more decision below the seat's moves. False if there is none left.

        The `favoured` move is looked into as much as any other.
        """
        if not (open_nodes := [node for node in nodes if node.state is not None]):
            return False
        reach = DOUBT * sqrt(log(2 + sum(node.visits for node in nodes)))
        node = max(open_nodes, key=lambda each: each.merit + reach / sqrt(1 + each.visits))
        if favoured in open_nodes and favoured and favoured.visits < node.visits:
            node = favoured
        if node.children:
            self.grow(node.mover, node.children)
        else:
            self._expand(node)
        node.visits += 1
        node.forecast = max(node.children, key=lambda child: child.merit).forecast
        node.merit = _merit(node.forecast, seat)
        if all(child.state is None for child in node.children):
            node.state = None
        return True

    def _expand(self, node: Node) -> None:
        node.mover = self._game.bot_turn(self._rules, node.state)[0]
        actions = self._evaluator.replies(node.state, node.mover, self._rng)
        world = world_of(node.state)
        node.children = [self._node(world, node.mover, action, may_draw=False) for action in actions]

    def _node(self, world: World, seat: Seat, action: Any, *, may_draw: bool) -> Node:
        state, has_revealed, end = self._rollout.branch(world, seat, action, self._rng, self._stop)
        forecast = self._evaluator.forecast(end)
        is_open = (may_draw or not has_revealed) and self._rules.turn(state) and self._covers(state)
        return Node(action, state if is_open else None, forecast, _merit(forecast, seat))


def cautious_outcome(node: Node, seat: Seat, nodes: Sequence[Node]) -> Outcome:
    """A move counts for less if it was hardly looked into, unless that holds for all of them."""

    def doubt(each: Node) -> float:
        return 0 if each.state is None else DOUBT / 2 / sqrt(1 + each.visits)

    forecast, points = node.forecast, doubt(node) - min(map(doubt, nodes))
    if isinstance(forecast, Forecast):
        scores = [score - points * (each == seat) for each, score in enumerate(forecast.scores)]
        forecast = forecast._replace(scores=scores)
    return forecast.outcome(seat)


def _merit(forecast: Forecast | FinalForecast, seat: Seat) -> float:
    chance, margin = forecast.outcome(seat)
    return margin + POINTS_PER_WIN * chance
