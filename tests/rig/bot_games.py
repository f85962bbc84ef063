"""Records of games that bots have played, for reviews and practice. Each is the same in every run."""

from functools import cache
from random import Random

from app.bots.budget import Budget
from app.bots.search import Search
from app.engine import plain, view_of
from app.games import GAMES
from app.tables.model.games import resume
from tests.rig.client import CAESAR
from tests.rig.offline_table import OfflineTable
from tests.rig.records import exported


def record_of(game):
    """A copy of its own for each caller."""
    return plain(normal_game(game))


@cache
def normal_game(game_id):
    game, rng = GAMES[game_id], Random(1)
    offline = OfflineTable(game_id, game.standard_seat_limits.fewest)
    while offline.table.turn:
        (rules, state), seat = resume(offline.table), offline.table.match.bot_turn[0]
        offline.act(seat, plain(game.policies["normal"](rules, view_of(rules, state, seat), rng)))
    return exported(offline.table, offline.entries)


def table_of(client, record):
    return client.ok("POST", "/tables/import", record)["state"]["table"]["code"]


def strong_game_with_blunders():
    """Its record, and the steps at which a seat plays its worst move. The first of those is taken back."""
    offline, game, rng = OfflineTable(CAESAR, 2), GAMES[CAESAR], Random(1)
    start, blunders = offline.table.version, []
    while offline.table.turn:
        (rules, state), [seat] = resume(offline.table), offline.table.turn
        advice = Search(game, rules).advise(view_of(rules, state, seat), rng, Budget(samples=1))
        best, worst = advice.estimates[0], advice.estimates[-1]
        is_the_moment = len(blunders) < 2 and best.chance - worst.chance > 0.25
        offline.act(seat, plain((worst if is_the_moment else best).action))
        if is_the_moment:
            blunders.append(offline.table.version - start)
            if len(blunders) == 1:
                offline.do(seat, "take_back")
    return exported(offline.table, offline.entries), *blunders
