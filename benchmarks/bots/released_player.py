"""Runs beside the code of release 0.1.0, and answers each line of its input with a move.

Its imports are those of that release, so it is started as a file, with that release alone on the path.
"""

import sys
import time
from importlib import import_module
from math import inf
from random import Random
from typing import Any

import msgspec

engine, searching, games = (import_module(f"app.{name}") for name in ("engine", "bots.search", "games"))

PLIES, WIDTH = 4, 3


class AlphaBeta:
    """For Caesar's Empire for two: some plies over the best few moves, by the hard bot's evaluation."""

    def __init__(self, game: Any, rules: Any, search: Any, seat: int) -> None:
        self._rules, self._search, self._seat = rules, search, seat
        self._load = msgspec.msgpack.Decoder(game.types.state).decode

    def best(self, state: Any, plies: int = PLIES, low: float = -inf, high: float = inf) -> tuple[float, Any]:
        [mover] = self._rules.turn(state)
        sign = 1 if mover == self._seat else -1
        moves = sorted(self._moves(state, mover), key=lambda move: -sign * move[0])
        best = -sign * inf, None
        for value, action, after in moves[: WIDTH if plies > 1 else 1]:
            is_leaf = plies == 1 or not self._rules.turn(after)
            deeper = value if is_leaf else self.best(after, plies - 1, low, high)[0]
            best = max(best, (deeper, action), key=lambda each: sign * each[0])
            low, high = (max(low, deeper), high) if sign > 0 else (low, min(high, deeper))
            if low >= high:
                break
        return best

    def _moves(self, state: Any, mover: int) -> list[tuple[float, Any, Any]]:
        """Each with its value, and the state after its best way home."""
        saved, moves = msgspec.msgpack.encode(state), []
        for action in self._rules.actions(state, mover):
            after = self._load(saved)
            self._rules.apply(after, mover, action, engine.Context(engine.FastChance(Random(0))))
            if type(after.phase).__name__ == "ChoosingWay":
                pick = max if mover == self._seat else min
                value, _, after = pick(self._moves(after, mover), key=lambda move: move[0])
            else:
                value = self._search._outcome(after, self._seat).margin
            moves.append((value, action, after))
        return moves


def main() -> None:
    game_id, components = msgspec.json.decode(sys.stdin.readline())
    game = games.GAMES[game_id]
    rules = game.rules(msgspec.convert(components, game.types.components))
    search = searching.Search(game, rules)
    for line in sys.stdin:
        player, saved, seat, seed, think = msgspec.json.decode(line)
        state = msgspec.convert(saved, game.types.state)
        if player == "alpha-beta":
            action = AlphaBeta(game, rules, search, seat).best(state)[1]
        else:
            view = engine.view_of(rules, state, seat)
            action = search.choose(view, Random(seed), searching.Budget.of(think, time.process_time))
        print(msgspec.json.encode(action).decode(), flush=True)


if __name__ == "__main__":
    main()
