"""People who pause, vanish, vote and take back at random, in every game."""

from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from app.refusal import Refusal
from app.tables.model import commands
from app.tables.model.pace import HOUR, Daily, NoClock
from app.tables.rules.waiting import deadlines, next_tick, overdue
from app.tables.views.state import Views
from tests.rig.games import FULL_GAMES
from tests.rig.offline_table import NAMES, PLAYERS, Sitting


def disturb(sitting, rng):
    table, who = sitting.table, rng.randrange(len(PLAYERS))
    votes = [vote.id for vote in table.votes] or [0]
    tokens = [link["token"] for seat in range(3) for link in sitting.views.you(seat).get("seat_links", [])]
    kind, fields = rng.choice(
        [
            *[("take_back", {})] * 3,
            *[("vote", {"vote": rng.choice(votes), "agree": rng.random() < 0.9})] * 4,
            ("propose", {"question": rng.choice(["stand_in", "seat_link"]), "seat": rng.randrange(3)}),
            ("take_seat", {"token": rng.choice(tokens or [""])}),
            *(
                (kind, {})
                for kind in ("lend_seat", "reclaim_seat", "reclaim_seat", "pause", "resume", "resume")
            ),
        ]
    )
    return sitting.do(who, kind, **fields)


def move(sitting, rng):
    table = sitting.table
    seat = rng.choice(table.turn)
    action = rng.choice(sitting.views.you(seat)["actions"])
    if table.seats[seat].bot or seat in overdue(table, sitting.now):
        sitting.send(None, commands.BotAct(seat, action, table.version))
    else:
        sitting.do(PLAYERS.index(table.seats[seat].player), "act", action=action, seen=table.version)


def check(sitting, before):
    table = sitting.table
    assert Views(table, NAMES, before=before).shared == sitting.views.shared
    holders = [player for seat in table.seats for player in seat.holders]
    assert len(holders) == len(set(holders))
    assert table.host in table.players
    awaited = set(table.turn) & set(table.bot_turn)
    assert bool(awaited) == bool(table.turn) == (table.status == "playing")
    for seat in awaited:
        if table.seats[seat].in_person:
            assert table.seats[seat].attendance == "gone" or next_tick(table) is not None
            assert (deadlines(table)[seat] is None) == (table.pace == NoClock())


@pytest.mark.parametrize(("game", "pace"), list(zip(FULL_GAMES, cycle([NoClock(), Daily(1)]))))
def test_nothing_is_drawn_twice_no_seat_is_shared_and_time_always_helps(game, pace):
    sitting, rng, happened = Sitting(game, 3, pace=pace), Random(game), Counter()
    positions, views = {sitting.table.version: sitting.table}, sitting.views
    for _ in range(1000):
        with suppress(Refusal):
            if (chance := rng.random()) < 0.1:
                happened.update(sitting.wait(rng.randrange(40 * HOUR)))
                assert (next_tick(sitting.table) or float("inf")) > sitting.now
            elif chance < 0.8 or not sitting.table.turn:
                happened.update(disturb(sitting, rng))
            else:
                move(sitting, rng)
        table = sitting.table
        if table.version not in positions:
            for recorded in sitting.entries[-1].events:
                if recorded.event["type"] == "took_back":
                    first = recorded.event["move"]
                    assert table.play == positions[first - 1].play
                    assert not any(entry.revealed for entry in sitting.entries[first:])
            positions[table.version] = table
            check(sitting, views)
            views = sitting.views
    assert table == sitting.reload()
    assert {"seat_gone", "seat_lent", "resumed"} <= set(happened)
