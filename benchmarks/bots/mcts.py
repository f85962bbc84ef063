"""Plain Monte Carlo tree search with random rollouts, for a game without chance or secrets."""

from dataclasses import dataclass, field
from math import inf, log, sqrt
from random import Random
from typing import Any

from app.engine import AnyRules, Context, FastChance, View

ROLLOUTS = 400
EXPLORATION = 1
"""For wins from 0 to 1. It is OpenSpiel's usual 2 for returns from -1 to 1."""


@dataclass
class _Node:
    action: Any = None
    seat: int = 0
    wins: float = 0
    visits: int = 0
    children: list["_Node"] = field(default_factory=list)

    def promise(self, visits: int) -> float:
        return self.wins / self.visits + EXPLORATION * sqrt(log(visits) / self.visits) if self.visits else inf


def mcts(rules: AnyRules, view: View[Any, Any, Any], rng: Random) -> Any:
    root, own = _Node(visits=1), Random(rng.random())
    for _ in range(ROLLOUTS):
        state, path, ctx = (
            rules.sample_state(view.public, view.private, own),
            [root],
            Context(FastChance(own)),
        )
        while (node := path[-1]).visits and (turn := rules.turn(state)):
            if not node.children:
                node.children = [_Node(action, turn[0]) for action in rules.actions(state, turn[0])]
                own.shuffle(node.children)
            path.append(max(node.children, key=lambda child: child.promise(node.visits)))
            rules.apply(state, turn[0], path[-1].action, ctx)
        while turn := rules.turn(state):
            rules.apply(state, turn[0], own.choice(rules.actions(state, turn[0])), ctx)
        result = rules.result(state)
        assert result
        for node in path:
            node.visits, node.wins = node.visits + 1, node.wins + result.win_shares[node.seat]
    return max(root.children, key=lambda child: child.visits).action
