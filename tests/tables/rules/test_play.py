import hashlib
from random import Random

import pytest

from app.engine import KeyedChance
from app.tables.journal.saving import document_of
from app.tables.model import commands
from app.tables.model.events import tell
from tests.rig.micatio import Micatio, hide
from tests.rig.offline_table import NAMES, PLAYERS, OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")


def finish(offline):
    rng = Random(1)
    while offline.table.turn:
        offline.act_at_random(rng)
    return offline


def dice(offline):
    return [draw for entry in offline.entries for draw in entry.draws]


def test_all_choices_made_from_the_same_version_succeed():
    offline = OfflineTable("micatio", 4)
    seen = offline.table.version
    offline.send(PLAYERS[5], commands.Chat("1", "Chat makes nothing stale."))
    for seat in range(4):
        offline.act(seat, hide(seat), seen)
    assert offline.state["rounds_left"] == 2


def test_a_choice_left_over_from_the_last_round_is_stale():
    offline = OfflineTable("micatio", 2)
    seen = offline.table.version
    offline.act(0, hide(1), seen)
    offline.act(1, hide(1), seen)
    with refused("stale"):
        offline.act(0, hide(2), seen)


def test_a_choice_from_before_the_start_is_stale():
    offline = OfflineTable("micatio", 2)
    with refused("stale"):
        offline.act(0, hide(2), seen=offline.table.version - 1)


def test_a_move_that_fails_at_its_last_step_leaves_the_table_and_its_dice_alone(monkeypatch):
    offline = OfflineTable("micatio", 2)
    offline.act(0, hide(1))
    before = document_of(offline.table), offline.views.state_at(1)
    monkeypatch.setattr(Micatio, "result", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        offline.act(1, hide(2))
    assert (document_of(offline.table), offline.views.state_at(1)) == before


def test_a_secret_reaches_only_its_holder():
    def received(fingers, player):
        offline = OfflineTable("micatio", 3)
        change = offline.act(0, hide(fingers))
        seat = offline.table.seat_of(player)
        return offline.views.state_at(seat), tell(change.events, seat, version=0, names=NAMES, chat=None)

    for other in (PLAYERS[1], PLAYERS[5], None):
        assert received(1, other) == received(4, other)
    state, events = received(4, PLAYERS[0])
    assert state["you"]["private"] == {"seat": 0, "hidden": 4}
    assert events == [{"type": "hid", "fingers": 4, "version": 0}]


def test_the_seed_is_promised_from_the_start_and_shown_at_the_end():
    seed = bytes(range(32))
    offline = OfflineTable("micatio", 2, seed=seed)
    assert offline.views.shared["table"]["seed_hash"] == hashlib.sha256(seed).hexdigest()
    assert seed.hex() not in str(offline.views.state_at(0))
    assert finish(offline).views.shared["table"]["seed"] == seed.hex()


def test_every_draw_is_journalled_and_follows_from_the_seed_and_the_contributions():
    offline = finish(OfflineTable("micatio", 2, options={"rounds": 20}, entropy="alea"))
    chance = KeyedChance(bytes(32), ["alea", ""])
    for _ in range(20):
        chance.below(5)
    assert dice(offline) == chance.draws
    assert [entry.revealed for entry in offline.entries[-2:]] == [False, True]
    assert dice(offline) != dice(finish(OfflineTable("micatio", 2, options={"rounds": 20}, entropy="iacta")))
