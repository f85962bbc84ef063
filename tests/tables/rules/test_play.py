import hashlib
from random import Random

import pytest

from app.engine import KeyedChance, plain
from app.tables.model import commands
from app.tables.model.events import tell
from tests.rig.micatio import Micatio, hide
from tests.rig.offline_table import NAMES, PLAYERS, Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")


def finish(sitting):
    rng = Random(1)
    while sitting.table.turn:
        sitting.act_at_random(rng)
    return sitting


def dice(sitting):
    return [draw for entry in sitting.entries for draw in entry.draws]


def test_all_choices_made_from_the_same_version_succeed():
    sitting = Sitting("micatio", 4)
    seen = sitting.table.version
    sitting.send(PLAYERS[5], commands.Chat("1", "Chat makes nothing stale."))
    for seat in range(4):
        sitting.act(seat, hide(seat), seen)
    assert sitting.table.play["rounds_left"] == 2


def test_a_choice_left_over_from_the_last_round_is_stale():
    sitting = Sitting("micatio", 2)
    seen = sitting.table.version
    sitting.act(0, hide(1), seen)
    sitting.act(1, hide(1), seen)
    with refused("stale"):
        sitting.act(0, hide(2), seen)


def test_a_choice_from_before_the_start_is_stale():
    sitting = Sitting("micatio", 2)
    with refused("stale"):
        sitting.act(0, hide(2), seen=sitting.table.version - 1)


def test_a_move_that_fails_at_its_last_step_leaves_the_table_and_its_dice_alone(monkeypatch):
    sitting = Sitting("micatio", 2)
    sitting.act(0, hide(1))
    before = plain(sitting.table)
    monkeypatch.setattr(Micatio, "result", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sitting.act(1, hide(2))
    assert plain(sitting.table) == before


def test_a_secret_reaches_only_its_holder():
    def received(fingers, player):
        sitting = Sitting("micatio", 3)
        change = sitting.act(0, hide(fingers))
        seat = sitting.table.seat_of(player)
        return sitting.views.state_at(seat), tell(change.events, seat, version=0, names=NAMES, chat=None)

    for other in (PLAYERS[1], PLAYERS[5], None):
        assert received(1, other) == received(4, other)
    state, events = received(4, PLAYERS[0])
    assert state["you"]["private"] == {"seat": 0, "hidden": 4}
    assert events == [{"type": "hid", "fingers": 4, "version": 0}]


def test_the_seed_is_promised_from_the_start_and_shown_at_the_end():
    seed = bytes(range(32))
    sitting = Sitting("micatio", 2, seed=seed)
    assert sitting.views.shared["table"]["seed_hash"] == hashlib.sha256(seed).hexdigest()
    assert seed.hex() not in str(sitting.views.state_at(0))
    assert finish(sitting).views.shared["table"]["seed"] == seed.hex()


def test_every_draw_is_journalled_and_follows_from_the_seed_and_the_contributions():
    sitting = finish(Sitting("micatio", 2, options={"rounds": 20}, entropy="alea"))
    chance = KeyedChance(bytes(32), ["alea", ""])
    for _ in range(20):
        chance.below(5)
    assert dice(sitting) == chance.draws
    assert [entry.revealed for entry in sitting.entries[-2:]] == [False, True]
    assert dice(sitting) != dice(finish(Sitting("micatio", 2, options={"rounds": 20}, entropy="iacta")))
