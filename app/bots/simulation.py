"""Plays whole games between bots, with no server."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from app.bots.budget import Budget
from app.bots.search import policy
from app.engine import AnyRules, Context, FastChance, Game, Level, Policy, Result, Seat, clockwise, view_of


class Move(NamedTuple):
    seat: Seat
    action: Any


def play_out(
    game: Game, rules: AnyRules, state: Any, policies: Sequence[Policy], rng: Random
) -> Iterator[Move]:
    """Plays `state` to its end, with a policy for each seat. Each move is yielded just before it is made."""
    chance = FastChance(rng)
    while rules.turn(state):
        seat = game.bot_turn(rules, state)[0]
        move = Move(seat, policies[seat](rules, view_of(rules, state, seat), rng))
        yield move
        rules.apply(state, seat, move.action, Context(chance))


def set_up(rules: AnyRules, seats: int, options: object, rng: Random) -> Any:
    return rules.setup(seats, options, Context(FastChance(rng)))


def result_of(rules: AnyRules, state: Any) -> Result:
    result = rules.result(state)
    assert result, "The game is over"
    return result


def _a_few_worlds() -> Budget:
    return Budget(samples=8)


class Match:
    """Numbered games between the same bots, which rotate by one seat each game."""

    def __init__(
        self,
        game: Game,
        bots: Sequence[Level | Policy],
        seed: int,
        options: object | None = None,
        budget: Callable[[], Budget] = _a_few_worlds,
    ) -> None:
        """`options` is the game's own options type. `budget` is called for each decision of a hard bot."""
        self._options = game.types.options() if options is None else options
        fewest, most = game.seat_limits(game.components, self._options)
        if not fewest <= len(bots) <= most:
            raise ValueError(f"{game.title} takes {fewest} to {most} bots, not {len(bots)}.")
        self._game, self._seed, self._rules = game, seed, game.rules(game.components)
        self._policies = [bot if callable(bot) else policy(game, self._rules, bot, budget) for bot in bots]

    def shares(self, number: int) -> list[float]:
        """The share of one game's win that went to each bot."""
        return self.result(number).win_shares

    def result(self, number: int) -> Result:
        """It is in the order of the bots, not of the seats."""
        count, rng = len(self._policies), Random(f"{self._seed}/{number}")
        seated = [self._policies[(seat - number) % count] for seat in range(count)]
        state = set_up(self._rules, count, self._options, rng)
        for _ in play_out(self._game, self._rules, state, seated, rng):
            pass
        result, seats = result_of(self._rules, state), clockwise(number % count, count)
        return Result(
            scores=[result.scores[at] for at in seats],
            ranks=[result.ranks[at] for at in seats],
            breakdown=[result.breakdown[at] for at in seats],
            course=[[stage[at] for at in seats] for stage in result.course],
        )


def simulate(
    game: Game, levels: Sequence[Level], games: int, seed: int, options: object | None = None
) -> Iterator[list[float]]:
    """For each game, the share of the win that went to each of `levels`."""
    return map(Match(game, levels, seed, options).shares, range(games))


def turn_order_advantage(game: Game, seats: int, games: int, seed: int) -> list[float]:
    """How often each place in the turn order wins among normal bots, as a multiple of its fair share."""
    rules, policies = game.rules(game.components), [game.policies["normal"]] * seats
    wins = [0.0] * seats
    for number in range(games):
        rng = Random(f"{seed}/{number}")
        state = set_up(rules, seats, game.types.options(), rng)
        opening, *_ = play_out(game, rules, state, policies, rng)
        for seat, share in enumerate(result_of(rules, state).win_shares):
            wins[(seat - opening.seat) % seats] += share
    return [won * seats / (sum(wins) or 1) for won in wins]


def confidence_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds near 0 and 1 too. Shared wins make it a little too wide."""
    weight = NormalDist().inv_cdf(0.975) ** 2 / games
    middle = (share + weight / 2) / (1 + weight)
    half_width = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return max(0, middle - half_width), min(1, middle + half_width)
