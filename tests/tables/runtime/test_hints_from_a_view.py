from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from app.bots.budget import Budget
from app.bots.pool import PoolUnavailable
from app.bots.simulation import play_out
from app.engine import plain, view_of
from app.games import caesars_empire
from app.tables.model.games import resume, with_turn
from app.tables.runtime.hints import Hints
from tests.rig.games import FULL_GAMES
from tests.rig.offline_table import OfflineTable, refused, with_state

every_game = pytest.mark.parametrize("game", FULL_GAMES.values(), ids=list(FULL_GAMES))


class SteadyThinkers:
    """Tries a fixed number of worlds, where the pool goes by the clock."""

    def __init__(self):
        self.thoughts = 0
        self.busy = False

    async def run(self, job, _seconds):
        if self.busy:
            raise PoolUnavailable
        self.thoughts += 1
        return job(Budget(samples=3))


def midgame(game, moves):
    table = OfflineTable(game.id, 3, hints=True).table
    rules, state = resume(table)
    for _ in islice(play_out(game, rules, state, [game.policies["normal"]] * 3, Random(0)), moves + 1):
        pass
    return with_turn(with_state(table, state))


@every_game
async def test_a_hint_does_not_change_with_what_the_seat_may_not_know(game):
    table = midgame(game, 20 if game is caesars_empire.GAME else 70)
    (rules, state), seat = resume(table), table.match.bot_turn[0]
    view = view_of(rules, state, seat)
    world = rules.sample_state(view.public, view.private, Random(1))
    assert plain(world) != plain(state) or game is caesars_empire.GAME, "Only that game has no secrets"
    other = with_state(replace(table, seed="ff" * 32).with_match(draws=table.match.draws + 7), world)
    one, two = [await Hints(SteadyThinkers(), think=1).give(each, seat) for each in (table, other)]
    assert one == two


async def test_a_busy_pool_is_a_refusal_and_a_position_is_thought_about_once():
    table, pool = midgame(caesars_empire.GAME, 5), SteadyThinkers()
    hints, seat = Hints(pool, think=1), table.turn[0]
    pool.busy = True
    with refused("hints_busy"):
        await hints.give(table, seat)
    pool.busy = False
    assert await hints.give(table, seat) == await hints.give(replace(table, version=99), seat)
    assert pool.thoughts == 1
