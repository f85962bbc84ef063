import json
from random import Random

import pytest

from app.records import bounds
from app.tables.rules import length
from tests.rig.micatio import hide
from tests.rig.offline_table import Sitting, refused
from tests.rig.records import exported, imported


def promise(sitting, seat, to):
    word = {"type": "word", "text": "🏺" * 120}
    turn = sitting.table.play["talks"]["turn"]
    sitting.act(seat, {"type": "make_offer", "turn": turn, "to": to, "give": [word], "take": [word]})
    sitting.act(to, {"type": "accept", "offer": len(sitting.table.play["fates"]) - 1})


def test_a_seat_uses_up_only_its_own_take_backs_and_can_still_move(micatio, monkeypatch):
    monkeypatch.setattr(length, "LONGEST_FOR_A_SEAT", 6)
    sitting = Sitting("micatio", 3)
    for _ in range(3):
        sitting.act(0, hide(1))
        sitting.do(0, "take_back")
    sitting.act(0, hide(1))
    with refused("game_too_long"):
        sitting.do(0, "take_back")
    assert sitting.views.you(0)["take_back"] == "game_too_long"
    sitting.act(1, hide(1))
    assert "took_back" in sitting.do(1, "take_back")


@pytest.mark.parametrize("longest", [length.LONGEST_GAME, 100])
def test_haggling_ends_while_the_record_can_still_be_imported(monkeypatch, longest):
    monkeypatch.setattr(length, "LONGEST_GAME", longest)
    sitting, rng = Sitting("quo-vadis", 3), Random(1)

    def move():
        mover = sitting.table.turn[0]
        moves = ("enter", "advance", "move_caesar", "leave_caesar")
        sitting.act(mover, rng.choice([a for a in sitting.views.you(mover)["actions"] if a["type"] in moves]))

    def haggle_without_end():
        while True:
            for _ in range(10):
                promise(sitting, mover := sitting.table.turn[0], (mover + 1) % 3)
            move()

    with refused("game_too_long"):
        haggle_without_end()
    listed = sitting.views.you(sitting.table.turn[0])["actions"]
    assert not {"make_offer", "name_motion"} & {action["type"] for action in listed}
    while sitting.table.turn:
        move()
    record = exported(sitting.table, sitting.entries)
    counted = sum(seat.steps for seat in sitting.table.seats)
    assert len(json.dumps(record["steps"], ensure_ascii=False).encode()) / counted < (
        bounds.LARGEST_RECORD / bounds.MOST_STEPS
    )
    assert imported(record)
