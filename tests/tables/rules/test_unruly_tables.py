"""People who pause, vanish, vote and take back at random, in every game."""

from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from app.refusal import Refusal
from app.tables.model import commands
from app.tables.model.pace import HOUR, Daily, NoClock
from app.tables.rules.timing.waiting import deadlines, next_tick, overdue
from app.tables.views.state import Views
from tests.rig.games import FULL_GAMES
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable, state_of


def disturb(offline, rng):
    table, who = offline.table, rng.randrange(len(PLAYERS))
    votes = [vote.id for vote in table.votes] or [0]
    tokens = [link["token"] for seat in range(3) for link in offline.views.you(seat).get("seat_links", [])]
    kind, fields = rng.choice(
        [
            *[("take_back", {})] * 3,
            *[("vote", {"vote": rng.choice(votes), "agree": rng.random() < 0.9})] * 4,
            ("propose", {"question": rng.choice(["stand_in", "seat_link"]), "seat": rng.randrange(3)}),
            ("claim_seat", {"seat": rng.randrange(3)}),
            ("take_seat", {"token": rng.choice(tokens or [""])}),
            *(
                (kind, {})
                for kind in ("lend_seat", "reclaim_seat", "reclaim_seat", "pause", "resume", "resume")
            ),
        ]
    )
    return offline.do(who, kind, **fields)


def move(offline, rng):
    table = offline.table
    seat = rng.choice(table.turn)
    action = rng.choice(offline.views.you(seat)["actions"])
    if table.seats[seat].bot or seat in overdue(table, offline.now):
        offline.send(None, commands.BotAct(seat, action, table.version))
    else:
        offline.do(PLAYERS.index(table.seats[seat].player), "act", action=action, seen=table.version)


def check(offline, before):
    table = offline.table
    assert Views(table, NAMES, before=before).shared == offline.views.shared
    holders = [player for seat in table.seats for player in seat.holders]
    assert len(holders) == len(set(holders))
    assert table.host in table.players
    awaited = set(table.turn) & set(table.match.bot_turn)
    assert bool(awaited) == bool(table.turn) == (table.status == "playing")
    for seat in awaited:
        if table.seats[seat].in_person:
            assert table.seats[seat].attendance == "gone" or next_tick(table) is not None
            assert (deadlines(table)[seat] is None) == (table.pace == NoClock())


@pytest.mark.parametrize(("game", "pace"), list(zip(FULL_GAMES, cycle([NoClock(), Daily(1)]))))
def test_nothing_is_drawn_twice_no_seat_is_shared_and_time_always_helps(game, pace):
    offline, rng, happened = OfflineTable(game, 3, pace=pace), Random(game), Counter()
    positions, views = {offline.table.version: offline.table}, offline.views
    for _ in range(1000):
        with suppress(Refusal):
            if (chance := rng.random()) < 0.1:
                happened.update(offline.wait(rng.randrange(40 * HOUR)))
                assert (next_tick(offline.table) or float("inf")) > offline.now
            elif chance < 0.8 or not offline.table.turn:
                happened.update(disturb(offline, rng))
            else:
                move(offline, rng)
        table = offline.table
        if table.version not in positions:
            for recorded in offline.entries[-1].events:
                if recorded.event["type"] == "took_back":
                    first = recorded.event["move"]
                    assert state_of(table) == state_of(positions[first - 1])
                    assert not any(entry.revealed for entry in offline.entries[first:])
            positions[table.version] = table
            check(offline, views)
            views = offline.views
    assert table == offline.reload()
    assert {"seat_gone", "seat_lent", "resumed"} <= set(happened)
