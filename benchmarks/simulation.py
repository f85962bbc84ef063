"""How much processor time a whole game takes, and how large its patches are.

python benchmarks/simulation.py [GAME ...] [--games 200]
"""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import median

from app.bots.simulation import Match
from app.engine import Context, FastChance, Game, Level
from app.games import GAMES
from app.live.messages import Patch, frame
from app.tables import commands, lobby
from app.tables.diff import diff
from app.tables.events import tell
from app.tables.judge import Facts, judge
from app.tables.view import Views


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


def patch_sizes(game: Game, seats: int, rng: Random) -> list[int]:
    """The bytes of every frame that the seats are sent in one random game."""
    names = {f"{seat:024x}": f"Player {seat}" for seat in range(seats)}
    host, *guests = players = list(names)
    table = lobby.create(lobby.Wishes(game.id, {}), code="K7QM2XHD", seed=rng.randbytes(32), host=host).table
    opening: list[tuple[str, commands.AnyCommand]] = [(guest, commands.Join("join")) for guest in guests]
    for sender, command in [*opening, (host, commands.Start("start"))]:
        change = judge(table, sender, command, Facts(names, now=0))
        assert change
        table = change.table

    sizes, before = [], Views(table, names)
    while table.turn:
        mover = rng.choice(table.turn)
        act = commands.Act("act", rng.choice(before.you(mover)["actions"]), table.version)
        change = judge(table, players[mover], act, Facts(names, now=0))
        assert change
        table, after = change.table, Views(change.table, names)
        for seat in range(seats):
            ops = diff(before.shared, after.shared) + diff(before.you(seat), after.you(seat), "/you")
            told = tell(change.events, seat, version=table.version, names=names, chat=None)
            sizes.append(len(frame(Patch(table.version, ops, told)).encode()))
        before = after
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description="Mean processor time per game, and the median patch.")
    parser.add_argument("game", nargs="*", help=f"any of {', '.join(GAMES)}; all if none is named")
    parser.add_argument("--games", type=int, default=200, help="random games; bots play a tenth as many")
    arguments = parser.parse_args()
    if unknown := set(arguments.game) - GAMES.keys():
        parser.error(f"there is no game called {', '.join(sorted(unknown))}")
    few = max(1, arguments.games // 10)

    print(f"{'game':18}{'seats':>6}{'random ms':>11}{'easy ms':>9}{'normal ms':>11}{'patch bytes':>13}")
    for game in (GAMES[name] for name in arguments.game or GAMES):
        fewest, most = game.seat_limits(game.types.options())
        for seats in range(fewest, most + 1):
            bare = milliseconds(random_games(game, seats), max(1, arguments.games))
            easy = milliseconds(bot_games(game, seats, "easy"), few)
            normal = milliseconds(bot_games(game, seats, "normal"), few)
            patch = median(size for number in range(5) for size in patch_sizes(game, seats, Random(number)))
            print(f"{game.id:18}{seats:6}{bare:11.1f}{easy:9.1f}{normal:11.1f}{patch:13.0f}")


if __name__ == "__main__":
    main()
