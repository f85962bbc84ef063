"""Plays games between bots of one level. Reports who wins them, and whether the forecast chances held.

python benchmarks/balance.py GAME [--games 2000] [--seats 2 3] [--level normal] [--think 0.05]
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from typing import Any, TypeVar

from app.bots.budget import Budget
from app.bots.evaluator import Evaluator
from app.bots.search import policy
from app.bots.simulation import play_out, result_of, set_up
from app.engine import Game, Level, Result, clockwise
from app.games import GAMES

BANDS = 5
"""Forecast chances are grouped into so many equal ranges."""


class Survey:
    """Of one number of seats. A game's own survey notes whatever else it wants to know."""

    def __init__(self, game: Game, seats: int) -> None:
        self.seats = seats
        self.results: list[Result] = []
        self._game, self._rules = game, game.rules(game.components)
        self._wins: list[list[float]] = []
        self._evaluator = Evaluator(game, self._rules)
        self._forecasts: dict[int, list[tuple[float, float]]] = defaultdict(list)
        """By band, each forecast chance with the share of the win that followed."""

    def note_move(self, state: Any, action: Any) -> None:
        """Before it is made."""

    def note_end(self, state: Any) -> None:
        """After the last move."""

    def play(self, rng: Random, level: Level, think: float) -> None:
        game, rules = self._game, self._rules
        bot = policy(game, rules, level, lambda: Budget.of(think, time.process_time))
        state = set_up(rules, self.seats, game.types.options(), rng)
        order = clockwise(rules.turn(state)[0], self.seats)
        chances: dict[object, list[float]] = {}
        for _, action in play_out(game, rules, state, [bot] * self.seats, rng):
            if (step := game.heuristics.step(state)) not in chances:
                chances[step] = self._evaluator.forecast(state).chances
            self.note_move(state, action)
        self.note_end(state)
        self.results.append(result := result_of(rules, state))
        self._wins.append([result.win_shares[seat] for seat in order])
        for forecast in chances.values():
            for chance, won in zip(forecast, result.win_shares, strict=True):
                self._forecasts[min(int(chance * BANDS), BANDS - 1)].append((chance, won))

    def positions(self) -> str:
        """Wins by position in the first round's turn order, as a multiple of the fair share."""
        return " ".join(f"{fmean(column) * self.seats:.2f}" for column in zip(*self._wins, strict=True))

    def calibration(self) -> str:
        """For each band, the mean forecast chance, and how often those seats won."""
        bands = (zip(*self._forecasts[band], strict=True) for band in sorted(self._forecasts))
        return ", ".join(f"{fmean(chances):.0%} won {fmean(wins):.0%}" for chances, wins in bands)


OwnSurvey = TypeVar("OwnSurvey", bound=Survey)


def surveyed(game: Game, survey_for: Callable[[Game, int], OwnSurvey], heading: str) -> Iterator[OwnSurvey]:
    """One for each number of seats that the command line asks for, as soon as it is done."""
    fewest, most = game.standard_seat_limits
    sizes = range(fewest, most + 1)
    parser = argparse.ArgumentParser(description=f"Whether {game.title} is fair among equal bots.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", choices=sizes, default=sizes)
    parser.add_argument("--level", choices=game.levels, default="normal")
    parser.add_argument("--think", type=float, default=0.05, help="seconds of processor time for a decision")
    arguments = parser.parse_args()
    print(heading)
    for seats in arguments.seats:
        survey = survey_for(game, seats)
        for number in range(max(1, arguments.games)):
            survey.play(Random(f"{seats}/{number}"), arguments.level, arguments.think)
        yield survey
        print(f"  chances: {survey.calibration()}", flush=True)


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in GAMES:
        sys.exit(f"Name a game first: {', '.join(GAMES)}")
    heading = "Wins by position in the turn order, as a multiple of the fair share"
    for survey in surveyed(GAMES[sys.argv.pop(1)], Survey, heading):
        print(f"{survey.seats} players: {survey.positions()}")


if __name__ == "__main__":
    main()
