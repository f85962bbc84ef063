"""How games between normal bots go: python -m tests.games.quo_vadis.bot_games GAMES"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from app.engine import Context, FastChance, view_of
from app.games.quo_vadis import GAME


class Measured(NamedTuple):
    filled: float
    """The share of games that end with a full Senate."""
    offers_a_turn: float
    most_offers: int
    """By one bot in one turn."""
    promises_kept: float
    wins_by_position: list[float]


def measure(seats, games):
    rules, counts, wins, most_offers = GAME.rules(GAME.components), Counter(), Counter(), 0
    for number in range(games):
        rng = Random(f"{seats}/{number}")
        state = rules.setup(seats, GAME.types.options(), Context(FastChance(rng)))
        order = state.order_from(state.mover)
        while not (result := rules.result(state)):
            seat = GAME.bot_turn(rules, state)[0]
            action = GAME.policies["normal"](rules, view_of(rules, state, seat), rng)
            rules.apply(state, seat, action, Context(FastChance(rng)))
            most_offers = max(most_offers, *state.talks.offers_made)
        counts.update(filled=int(state.reckonings[0].filled), offers=len(state.fates), turns=state.talks.turn)
        counts.update(promise.standing for promise in state.promises)
        wins.update(map(order.index, result.winners))
    return Measured(
        filled=counts["filled"] / games,
        offers_a_turn=round(counts["offers"] / counts["turns"], 2),
        most_offers=most_offers,
        promises_kept=round(counts["kept"] / max(1, counts["kept"] + counts["broken"]), 2),
        wins_by_position=[round(wins[position] / games, 3) for position in range(seats)],
    )


if __name__ == "__main__":
    for players in (3, 4, 5):
        print(players, measure(players, int(sys.argv[1])), flush=True)
