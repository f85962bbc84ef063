"""How much processor time a whole game takes.

python benchmarks/simulation.py [GAME ...] [--games 200]
"""

import argparse
import time
from collections.abc import Callable
from random import Random

from app.bots.simulation import Match
from app.engine import Context, FastChance, Game, Level
from app.games import GAMES


def random_games(game: Game, seats: int) -> Callable[[Random], object]:
    """As a search plays them: any listed action, and no views."""
    rules = game.rules(game.components)

    def play(rng: Random) -> object:
        chance = FastChance(rng)
        state = rules.setup(seats, game.types.options(), Context(chance))
        while turn := rules.turn(state):
            seat = rng.choice(turn)
            rules.apply(state, seat, rng.choice(rules.actions(state, seat)), Context(chance))
        return rules.result(state)

    return play


def bot_games(game: Game, seats: int, level: Level) -> Callable[[Random], object]:
    """As `ludi simulate` plays them, with a view for each decision."""
    match = Match(game, [level] * seats, seed=0)
    return lambda rng: match.shares(rng.getrandbits(32))


def milliseconds(play: Callable[[Random], object], games: int) -> float:
    began = time.process_time()
    for number in range(games):
        play(Random(number))
    return (time.process_time() - began) / games * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="Mean processor time per game.")
    parser.add_argument("game", nargs="*", help=f"any of {', '.join(GAMES)}; all if none is named")
    parser.add_argument("--games", type=int, default=200, help="random games; bots play a tenth as many")
    arguments = parser.parse_args()
    if unknown := set(arguments.game) - GAMES.keys():
        parser.error(f"there is no game called {', '.join(sorted(unknown))}")
    few = max(1, arguments.games // 10)

    print(f"{'game':18}{'seats':>6}{'random ms':>11}{'easy ms':>9}{'normal ms':>11}")
    for game in (GAMES[name] for name in arguments.game or GAMES):
        fewest, most = game.standard_seat_limits
        for seats in range(fewest, most + 1):
            bare = milliseconds(random_games(game, seats), max(1, arguments.games))
            easy = milliseconds(bot_games(game, seats, "easy"), few)
            normal = milliseconds(bot_games(game, seats, "normal"), few)
            print(f"{game.id:18}{seats:6}{bare:11.1f}{easy:9.1f}{normal:11.1f}")


if __name__ == "__main__":
    main()
