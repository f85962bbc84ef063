"""Whole games between bots, with no server."""

from collections.abc import Iterator, Sequence
from random import Random

from app.engine import AnyRules, Context, FastChance, Game, Level, Policy, Result, Seat, view_of


def simulate(
    game: Game, levels: Sequence[Level], games: int, seed: int, options: object | None = None
) -> Iterator[list[float]]:
    """For each game, the share of the win that went to each of `levels`. They move on a seat every game.

    `options` is the game's own options type. Raises `ValueError` at once if they don't allow that many seats.
    """
    chosen = game.types.options() if options is None else options
    fewest, most = game.seat_limits(chosen)
    if not fewest <= len(levels) <= most:
        raise ValueError(f"{game.title} takes {fewest} to {most} players, not {len(levels)}.")
    rules = game.rules(game.components)

    def shares(number: int) -> list[float]:
        seats = [(entry + number) % len(levels) for entry in range(len(levels))]
        policies = [game.policies[levels[seats.index(seat)]] for seat in range(len(levels))]
        _, result = play_out(game, rules, policies, chosen, Random(f"{seed}/{number}"))
        won = win_shares(result)
        return [won[seat] for seat in seats]

    return map(shares, range(games))


def turn_order_advantage(game: Game, seats: int, games: int, seed: int) -> list[float]:
    """How often each place in the turn order wins among normal bots, as a multiple of its fair share."""
    rules, policies = game.rules(game.components), [game.policies["normal"]] * seats
    wins = [0.0] * seats
    for number in range(games):
        opener, result = play_out(game, rules, policies, game.types.options(), Random(f"{seed}/{number}"))
        for seat, share in enumerate(win_shares(result)):
            wins[(seat - opener) % seats] += share
    return [won * seats / games for won in wins]


def play_out(
    game: Game, rules: AnyRules, policies: Sequence[Policy], options: object, rng: Random
) -> tuple[Seat, Result]:
    """One game, with a policy for each seat. Gives the seat that moved first, and the result."""
    chance = FastChance(rng)
    state = rules.setup(len(policies), options, Context(chance))
    opener = rules.turn(state)[0]
    while (result := rules.result(state)) is None:
        seat = game.bot_turn(rules, state)[0]
        action = policies[seat](rules, view_of(rules, state, seat), rng)
        rules.apply(state, seat, action, Context(chance))
    return opener, result


def win_shares(result: Result) -> list[float]:
    return [1 / len(result.winners) if place == 1 else 0.0 for place in result.ranks]
