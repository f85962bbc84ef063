"""How much processor time the hard bot takes to decide, and how closely it keeps to its limit.

python benchmarks/thinking.py [--think 0.05] [--games 3]
"""

import argparse
import time
from random import Random
from statistics import fmean
from typing import Any

from app.bots.budget import Budget
from app.bots.evaluator import AnyView
from app.bots.search import Search
from app.bots.simulation import play_out, set_up
from app.engine import AnyRules, Game
from app.games import GAMES


def decision_times(game: Game, seats: int, think: float, games: int) -> list[float]:
    """Of one hard bot among normal ones."""
    rules, times = game.rules(game.components), []
    search = Search(game, rules)

    def timed(_rules: AnyRules, view: AnyView, rng: Random) -> Any:
        began = time.process_time()
        action = search.choose(view, rng, Budget.of(think, time.process_time))
        times.append(time.process_time() - began)
        return action

    for rng in map(Random, range(games)):
        state = set_up(rules, seats, game.types.options(), rng)
        list(play_out(game, rules, state, [timed] + [game.policies["normal"]] * (seats - 1), rng))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="The hard bot's processor time for a decision.")
    parser.add_argument("--think", type=float, default=0.05, help="its limit, in seconds")
    parser.add_argument("--games", type=int, default=3)
    arguments = parser.parse_args()

    print(f"{'game':18}{'seats':>6}{'mean ms':>9}{'most ms':>9}{'cut short':>11}")
    for game in GAMES.values():
        for seats in game.standard_seat_limits:
            times = decision_times(game, seats, arguments.think, max(1, arguments.games))
            cut = fmean(spent >= arguments.think for spent in times)
            print(f"{game.id:18}{seats:6}{fmean(times) * 1000:9.1f}{max(times) * 1000:9.1f}{cut:11.0%}")


if __name__ == "__main__":
    main()
