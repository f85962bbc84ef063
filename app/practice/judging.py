"""Judges a player's move in an exercise against the best one that is known. It runs in a worker."""

from random import Random
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from app.bots.budget import Budget
from app.bots.coach import Edge
from app.bots.evaluator import AnyView
from app.bots.rollout import world_of
from app.bots.search import Search, search_for
from app.engine import plain
from app.reviews.critic import LEAST_REPORTED_LOSS, Critic, Loss, Trial

Grade: TypeAlias = Literal["best", "good", "costly"]

TRIALS = 60


class Rated(Struct, frozen=True):
    action: Any
    loss: float
    """In the chance of winning, beside the best move."""


class Solution(Struct, frozen=True):
    chance: float
    """Of winning after the best move."""
    rated: list[Rated]
    """The best move, and then any others that have been weighed."""


class Verdict(Struct, frozen=True):
    grade: Grade
    chance: float
    """Of winning after the move that was judged."""
    loss: float
    best: dict[str, Any] | None
    """With `edge`, only once the player has found a good move or given up."""
    edge: Edge | None
    """The main advantage of the best move over the next that was weighed."""


def judge(
    game_id: str,
    components: bytes,
    seats: int,
    view: AnyView,
    solution: Solution,
    action: Any,
    budget: Budget,
) -> Verdict:
    """The actions are of the game's own types. The same move always gets the same verdict, given the time."""
    search, rng = search_for(game_id, components), Random(0)
    critic, best = Critic(search, seats), solution.rated[0].action
    known = next((each for each in solution.rated if _is_the_same(search, view, each.action, action)), None)
    loss = known.loss if known else _measured_loss(critic, view, action, best, budget)
    grade: Grade = (
        "best" if known is solution.rated[0] else "good" if loss < LEAST_REPORTED_LOSS else "costly"
    )
    chance = round(max(0, solution.chance - loss), 3)
    if grade == "costly":
        return Verdict(grade, chance, round(loss, 3), None, None)
    return Verdict(
        grade, chance, round(loss, 3), plain(best), critic.edge(view, best, solution.rated[1].action, rng)
    )


def _is_the_same(search: Search, view: AnyView, one: Any, other: Any) -> bool:
    """Two actions can differ in their wording alone, as in the order of their dice."""
    world, stop = search.rollout.sample_world(view, Random(0)), Budget().should_stop
    ends = (search.rollout.after(world, view.seat, action, 0, stop, steps=0) for action in (one, other))
    return len(set(map(world_of, ends))) == 1


def _measured_loss(critic: Critic, view: AnyView, action: Any, best: Any, budget: Budget) -> float:
    trials: list[Trial] = []
    while len(trials) < TRIALS and (len(trials) < 2 or not budget.should_stop()):
        trials.append(critic.trial(view, action, best, Random(len(trials)), Budget()))
    return max(0, Loss.over(trials).size)
