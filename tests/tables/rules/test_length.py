import json
from random import Random

import pytest

from app.records import bounds
from app.tables.rules import length
from tests.rig.micatio import hide
from tests.rig.offline_table import OfflineTable, refused
from tests.rig.records import exported, imported


def promise(offline, seat, to):
    word = {"type": "word", "text": "🏺" * 120}
    turn = offline.state["talks"]["turn"]
    offline.act(seat, {"type": "make_offer", "turn": turn, "to": to, "give": [word], "take": [word]})
    offline.act(to, {"type": "accept", "offer": len(offline.state["fates"]) - 1})


def test_a_seat_uses_up_only_its_own_take_backs_and_can_still_move(micatio, monkeypatch):
    monkeypatch.setattr(length, "LONGEST_FOR_A_SEAT", 6)
    offline = OfflineTable("micatio", 3)
    for _ in range(3):
        offline.act(0, hide(1))
        offline.do(0, "take_back")
    offline.act(0, hide(1))
    with refused("game_too_long"):
        offline.do(0, "take_back")
    assert offline.views.you(0)["take_back"] == "game_too_long"
    offline.act(1, hide(1))
    assert "took_back" in offline.do(1, "take_back")


@pytest.mark.parametrize("longest", [length.LONGEST_GAME, 100])
def test_haggling_ends_while_the_record_can_still_be_imported(monkeypatch, longest):
    monkeypatch.setattr(length, "LONGEST_GAME", longest)
    offline, rng = OfflineTable("quo-vadis", 3), Random(1)

    def move():
        mover = offline.table.turn[0]
        moves = ("enter", "advance", "move_caesar", "leave_caesar")
        offline.act(mover, rng.choice([a for a in offline.views.you(mover)["actions"] if a["type"] in moves]))

    def haggle_without_end():
        while True:
            for _ in range(10):
                promise(offline, mover := offline.table.turn[0], (mover + 1) % 3)
            move()

    with refused("game_too_long"):
        haggle_without_end()
    listed = offline.views.you(offline.table.turn[0])["actions"]
    assert not {"make_offer", "name_motion"} & {action["type"] for action in listed}
    while offline.table.turn:
        move()
    record = exported(offline.table, offline.entries)
    counted = sum(seat.steps for seat in offline.table.match.seats)
    assert len(json.dumps(record["steps"], ensure_ascii=False).encode()) / counted < (
        bounds.LARGEST_RECORD / bounds.MOST_STEPS
    )
    assert imported(record)
