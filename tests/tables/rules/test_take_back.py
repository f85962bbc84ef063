from random import Random

import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY
from tests.rig.micatio import hide
from tests.rig.offline_table import Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")


def prospects(sitting):
    return [sitting.views.you(seat)["take_back"] for seat in range(len(sitting.table.seats))]


def test_a_move_is_taken_back_freely_while_nobody_else_has_acted():
    sitting = Sitting("micatio", 3)
    before = sitting.table
    sitting.act(0, hide(4))
    sitting.do(1, "chat", text="Chat is no move")
    assert prospects(sitting) == ["free", "no_move", "no_move"]
    assert sitting.do(0, "take_back") == ["took_back"]
    assert (sitting.reload().play, sitting.table.turn) == (before.play, (0, 1, 2))
    with refused("no_move"):
        sitting.do(0, "take_back")


def test_a_take_back_makes_every_earlier_choice_stale():
    sitting = Sitting("micatio", 3)
    sitting.act(0, hide(4))
    seen = sitting.table.version
    sitting.do(0, "take_back", seen=seen)
    with refused("stale"):
        sitting.act(1, hide(1), seen)
    with refused("stale"):
        sitting.do(0, "take_back", seen=seen)


def asked(seats=4):
    sitting = Sitting("micatio", seats)
    sitting.act(0, hide(4))
    sitting.act(1, hide(2))
    assert sitting.do(0, "take_back") == ["vote_called"]
    return sitting, sitting.table.votes[0].id


def test_after_anothers_move_it_takes_everyones_consent_and_undoes_both():
    sitting, vote = asked()
    assert sitting.do(1, "vote", vote=vote, agree=True) == []
    assert sitting.do(2, "vote", vote=vote, agree=True) == []
    assert sitting.do(3, "lend_seat") == ["seat_lent", "took_back"]
    assert sitting.table.play["hidden"] == [None] * 4
    assert prospects(sitting) == ["no_move"] * 4


@pytest.mark.parametrize(
    "end_it",
    [
        lambda sitting, vote: sitting.do(2, "vote", vote=vote, agree=False),
        lambda sitting, vote: sitting.do(0, "vote", vote=vote, agree=False),
        lambda sitting, vote: sitting.do(0, "lend_seat"),
        lambda sitting, vote: sitting.act(2, hide(0)),
        lambda sitting, vote: sitting.wait(DAY // 2),
    ],
)
def test_a_request_ends_with_a_no_a_move_or_silence(end_it):
    sitting, vote = asked()
    end_it(sitting, vote)
    assert (sitting.table.votes, sitting.table.play["hidden"][:2]) == ((), [4, 2])
    with refused("vote_over"):
        sitting.do(1, "vote", vote=vote, agree=True)


def test_bots_hold_still_while_it_is_decided():
    sitting, vote = asked()
    sitting.do(3, "lend_seat")
    assert sitting.table.bot_to_move is None
    with refused("stale"):
        sitting.send(None, commands.BotAct(3, hide(0), sitting.table.version))
    sitting.do(1, "vote", vote=vote, agree=False)
    assert sitting.table.bot_to_move == 3


def test_a_roll_bars_every_move_up_to_it_also_after_a_restart():
    sitting = Sitting("micatio", 2)
    sitting.act(0, hide(4))
    sitting.act(1, hide(2))
    sitting.reload()
    assert prospects(sitting) == ["revealed", "revealed"]
    with refused("revealed"):
        sitting.do(0, "take_back")
    sitting.act(0, hide(1))
    sitting.do(0, "take_back")
    assert prospects(sitting) == ["revealed", "revealed"]


def test_several_moves_are_taken_back_one_at_a_time():
    sitting, rng = Sitting("caesars-empire", 2), Random(1)
    sitting.do(1, "lend_seat")
    positions = []
    while len(positions) < 3:
        seat = sitting.table.turn[0]
        action = rng.choice(sitting.views.you(seat)["actions"])
        if seat == 0:
            positions.append(sitting.table.play)
            sitting.act(0, action)
        else:
            sitting.send(None, commands.BotAct(1, action, sitting.table.version))
    for position in reversed(positions):
        assert sitting.do(0, "take_back") == ["took_back"]
        assert sitting.table.play == position


def test_a_card_played_from_a_hand_bars_the_others_but_not_its_player():
    sitting, rng, checked = Sitting("provincia-romana", 3), Random(2), 0
    while sitting.table.turn:
        seat = rng.choice(sitting.table.turn)
        action = rng.choice(sitting.views.you(seat)["actions"])
        was = prospects(sitting)
        change = sitting.act(seat, action)
        if action["type"] == "build" and not change.revealed and "ask" in was[:seat] + was[seat + 1 :]:
            assert prospects(sitting) == ["free" if each == seat else "revealed" for each in range(3)]
            checked += 1
    assert checked
