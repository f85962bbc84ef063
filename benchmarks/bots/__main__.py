"""Plays a match between any bots and challengers, with their seats rotated.

python -m benchmarks.bots GAME PLAYER,PLAYER,... [--games 200] [--think 0.05] [--seed 2026] [--jobs N]
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, stdev

from app.bots.budget import Budget
from app.bots.search import policy
from app.bots.simulation import Match, confidence_interval
from app.engine import Game, Policy, Result
from app.games import GAMES
from benchmarks.bots import released
from benchmarks.bots.habits import HABITS, TRICKS
from benchmarks.bots.mcts import mcts

RELEASED = {"0.1.0": "hard", "alpha-beta": "alpha-beta"}


def player(game: Game, name: str, think: float) -> Policy:
    """`LEVEL+TRICK` adds a trick to a level of Quo Vadis?"""
    base, _, trick = name.partition("+")
    if trick:
        return partial(TRICKS[trick], player(game, base, think))
    if name in RELEASED:
        return released.Released(game, RELEASED[name], think)
    rules, budget = game.rules(game.components), partial(Budget.of, think, time.process_time)
    levels: dict[str, Policy] = {level: policy(game, rules, level, budget) for level in game.levels}
    return (levels | HABITS.get(game.id, {}) | {"mcts": mcts})[name]


@cache
def _match(game_id: str, names: tuple[str, ...], think: float, seed: int) -> Match:
    game = GAMES[game_id]
    return Match(game, [player(game, name, think) for name in names], seed)


def _play(game_id: str, names: tuple[str, ...], think: float, seed: int, number: int) -> Result:
    return _match(game_id, names, think, seed).result(number)


def main() -> None:
    parser = argparse.ArgumentParser(description="A match between bots and challengers.")
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("players", help="levels, 0.1.0, alpha-beta, mcts, or names from habits.py")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--think", type=float, default=0.05, help="seconds of processor time for a decision")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    names, games = tuple(arguments.players.split(",")), max(2, arguments.games)
    try:
        _match(arguments.game, names, arguments.think, arguments.seed)
    except KeyError as unknown:
        parser.error(f"{arguments.game} has no player or trick called {unknown}")
    except ValueError as error:
        parser.error(str(error))
    if RELEASED.keys() & names:
        released.install()

    with ProcessPoolExecutor(arguments.jobs) as pool:
        play = partial(_play, arguments.game, names, arguments.think, arguments.seed)
        results = list(pool.map(play, range(games)))
    for name in dict.fromkeys(names):
        own = [entry for entry, each in enumerate(names) if each == name]
        share = fmean(sum(result.win_shares[entry] for entry in own) for result in results)
        leads = [fmean(result.scores[entry] for entry in own) - fmean(result.scores) for result in results]
        low, high = confidence_interval(share, games)
        print(
            f"{arguments.game} {name:16}{share:7.1%} ({low:.0%} to {high:.0%}), "
            f"{share * len(names) / len(own):.2f} of its fair share, "
            f"{fmean(leads):+.1f} ± {stdev(leads) / games**0.5:.1f} points beside the table's mean"
        )


if __name__ == "__main__":
    main()
