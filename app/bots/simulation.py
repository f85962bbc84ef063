"""Whole games between bots, with no server."""

from collections.abc import Iterator, Sequence
from random import Random

from app.engine import AnyRules, Context, FastChance, Game, Level, Policy, Result, view_of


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
        won = win_shares(play_out(game, rules, policies, chosen, Random(f"{seed}/{number}")))
        return [won[seat] for seat in seats]

    return map(shares, range(games))


def play_out(game: Game, rules: AnyRules, policies: Sequence[Policy], options: object, rng: Random) -> Result:
    """One game, with a policy for each seat."""
    chance = FastChance(rng)
    state = rules.setup(len(policies), options, Context(chance))
    while (result := rules.result(state)) is None:
        seat = game.bot_turn(rules, state)[0]
        action = policies[seat](rules, view_of(rules, state, seat), rng)
        rules.apply(state, seat, action, Context(chance))
    return result


def win_shares(result: Result) -> list[float]:
    return [1 / len(result.winners) if place == 1 else 0.0 for place in result.ranks]
