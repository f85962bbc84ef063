from random import Random

import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY
from tests.rig.micatio import hide
from tests.rig.offline_table import OfflineTable, refused, state_of

pytestmark = pytest.mark.usefixtures("micatio")


def prospects(offline):
    return [offline.views.you(seat)["take_back"] for seat in range(len(offline.table.seats))]


def test_a_move_is_taken_back_freely_while_nobody_else_has_acted():
    offline = OfflineTable("micatio", 3)
    before = offline.table
    offline.act(0, hide(4))
    offline.do(1, "chat", text="Chat is no move")
    assert prospects(offline) == ["free", "no_move", "no_move"]
    assert offline.do(0, "take_back") == ["took_back"]
    assert (state_of(offline.reload()), offline.table.turn) == (state_of(before), (0, 1, 2))
    with refused("no_move"):
        offline.do(0, "take_back")


def test_a_take_back_makes_every_earlier_choice_stale():
    offline = OfflineTable("micatio", 3)
    offline.act(0, hide(4))
    seen = offline.table.version
    offline.do(0, "take_back", seen=seen)
    with refused("stale"):
        offline.act(1, hide(1), seen)
    with refused("stale"):
        offline.do(0, "take_back", seen=seen)


def asked(seats=4):
    offline = OfflineTable("micatio", seats)
    offline.act(0, hide(4))
    offline.act(1, hide(2))
    assert offline.do(0, "take_back") == ["vote_called"]
    return offline, offline.table.votes[0].id


def test_after_anothers_move_it_takes_everyones_consent_and_undoes_both():
    offline, vote = asked()
    assert offline.do(1, "vote", vote=vote, agree=True) == []
    assert offline.do(2, "vote", vote=vote, agree=True) == []
    assert offline.do(3, "lend_seat") == ["seat_lent", "took_back"]
    assert offline.state["hidden"] == [None] * 4
    assert prospects(offline) == ["no_move"] * 4


@pytest.mark.parametrize(
    "end_it",
    [
        lambda offline, vote: offline.do(2, "vote", vote=vote, agree=False),
        lambda offline, vote: offline.do(0, "vote", vote=vote, agree=False),
        lambda offline, vote: offline.do(0, "lend_seat"),
        lambda offline, vote: offline.act(2, hide(0)),
        lambda offline, vote: offline.wait(DAY // 2),
    ],
)
def test_a_request_ends_with_a_no_a_move_or_silence(end_it):
    offline, vote = asked()
    end_it(offline, vote)
    assert (offline.table.votes, offline.state["hidden"][:2]) == ((), [4, 2])
    with refused("vote_over"):
        offline.do(1, "vote", vote=vote, agree=True)


def test_bots_hold_still_while_it_is_decided():
    offline, vote = asked()
    offline.do(3, "lend_seat")
    assert offline.table.bot_to_move is None
    with refused("stale"):
        offline.send(None, commands.BotAct(3, hide(0), offline.table.version))
    offline.do(1, "vote", vote=vote, agree=False)
    assert offline.table.bot_to_move == 3


def test_a_roll_bars_every_move_up_to_it_also_after_a_restart():
    offline = OfflineTable("micatio", 2)
    offline.act(0, hide(4))
    offline.act(1, hide(2))
    offline.reload()
    assert prospects(offline) == ["revealed", "revealed"]
    with refused("revealed"):
        offline.do(0, "take_back")
    offline.act(0, hide(1))
    offline.do(0, "take_back")
    assert prospects(offline) == ["revealed", "revealed"]


def test_several_moves_are_taken_back_one_at_a_time():
    offline, rng = OfflineTable("caesars-empire", 2), Random(1)
    offline.do(1, "lend_seat")
    positions = []
    while len(positions) < 3:
        seat = offline.table.turn[0]
        action = rng.choice(offline.views.you(seat)["actions"])
        if seat == 0:
            positions.append(offline.state)
            offline.act(0, action)
        else:
            offline.send(None, commands.BotAct(1, action, offline.table.version))
    for position in reversed(positions):
        assert offline.do(0, "take_back") == ["took_back"]
        assert offline.state == position


def test_a_card_played_from_a_hand_bars_the_others_but_not_its_player():
    offline, rng, checked = OfflineTable("provincia-romana", 3), Random(2), 0
    while offline.table.turn:
        seat = rng.choice(offline.table.turn)
        action = rng.choice(offline.views.you(seat)["actions"])
        was = prospects(offline)
        change = offline.act(seat, action)
        if action["type"] == "build" and not change.revealed and "ask" in was[:seat] + was[seat + 1 :]:
            assert prospects(offline) == ["free" if each == seat else "revealed" for each in range(3)]
            checked += 1
    assert checked
