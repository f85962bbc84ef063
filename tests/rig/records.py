"""Records of games that were played without a server."""

import json
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from app.games import GAMES
from app.records.decoding import read_record
from app.records.exporting import Exporter
from app.records.importing import versions_of
from app.tables.model import commands
from app.tables.model.pace import MINUTE, Live
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable

VERSION_1 = Path(__file__).parents[1] / "records" / "micatio-record-1.json"
"""A record as the first version of the format has it. It never changes."""


@cache
def eventful_game(game):
    """A random game with chat, a take-back, a move by the clock and one by a bot."""
    seats = GAMES[game].standard_seat_limits.fewest
    offline, rng = OfflineTable(game, seats, pace=Live(1), entropy="alea iacta ☃"), Random(1)
    offline.do(0, "chat", text="Carthago delenda est")

    def let_a_bot_move(seat):
        action = offline.views.you(seat)["actions"][0]
        offline.send(None, commands.BotAct(seat, action, offline.table.version))

    offline.now += MINUTE
    let_a_bot_move(offline.table.turn[0])
    offline.do(lender := offline.table.turn[0], "lend_seat")
    let_a_bot_move(lender)
    offline.do(lender, "reclaim_seat")
    took_back = False
    while offline.table.turn:
        offline.act_at_random(rng)
        mover = PLAYERS.index(offline.entries[-1].sender)
        if not took_back and offline.views.you(mover).get("take_back") == "free":
            took_back = "took_back" in offline.do(mover, "take_back")
    return offline


def exported(table, entries, names=NAMES):
    exporter = Exporter(table)
    exporter.take(entries)
    return json.loads(msgspec.json.encode(exporter.record(names)))


def imported(record, importer=PLAYERS[5]):
    return list(versions_of(read_record(json.dumps(record).encode()), code="2X2X2X2X", importer=importer))


def record_of(game):
    """A copy of its own for each caller."""
    return json.loads(_text_of(game))


def under_other_rules(record):
    return record | {"rules_version": 0, "final_rules_version": 0}


def keys_reversed(value):
    if isinstance(value, dict):
        return {key: keys_reversed(value[key]) for key in reversed(value)}
    return [keys_reversed(item) for item in value] if isinstance(value, list) else value


@cache
def _text_of(game):
    offline = eventful_game(game)
    return json.dumps(exported(offline.table, offline.entries))
