"""Nobody gets time without a move that stands."""

from random import Random

import pytest

from app.tables.model.pace import DAY, HOUR, MINUTE, SECOND, Live
from app.tables.rules.waiting import deadlines, grace_ends, next_alarm, overdue
from tests.rig.micatio import hide
from tests.rig.offline_table import Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")


def left(sitting, seat):
    """Of the clock, and of the grace."""
    times = deadlines(sitting.table)[seat], grace_ends(sitting.table, sitting.table.seats[seat])
    return tuple(time and time - sitting.now for time in times)


def move_and_take_back(sitting):
    sitting.act(0, hide(1))
    sitting.wait(5 * SECOND)
    sitting.do(0, "take_back")


def lend_during_a_pause(sitting):
    for kind in ("pause", "lend_seat", "reclaim_seat"):
        sitting.do(0, kind)
        sitting.wait(HOUR)
    sitting.do(0, "resume")


def lend_and_reclaim(sitting):
    sitting.do(0, "lend_seat")
    sitting.do(0, "reclaim_seat")


@pytest.mark.parametrize("trick", [move_and_take_back, lend_during_a_pause, lend_and_reclaim])
def test_one_gets_back_only_the_time_that_was_left(trick):
    sitting = Sitting("micatio", 2, pace=Live(1))
    for spent in (20, 40):
        sitting.wait(20 * SECOND)
        trick(sitting)
        assert left(sitting, 0) == (MINUTE - spent * SECOND, 4 * MINUTE - spent * SECOND)


def test_the_clock_runs_while_a_bot_has_the_seat_and_has_not_moved():
    sitting = Sitting("micatio", 2, pace=Live(1))
    sitting.do(0, "lend_seat")
    sitting.wait(SECOND)
    sitting.do(0, "reclaim_seat")
    assert left(sitting, 0)[0] == 59 * SECOND


def test_a_move_that_is_made_again_does_not_renew_the_time_for_the_next():
    sitting = Sitting("caesars-empire", 2, pace=Live(1))
    sitting.do(1, "lend_seat")

    def play_a_round():
        sitting.act(0, sitting.views.you(0)["actions"][0])
        while sitting.table.turn == (1,):
            sitting.bot_act(1)

    sitting.wait(10 * SECOND)
    play_a_round()
    sitting.wait(20 * SECOND)
    play_a_round()
    sitting.wait(45 * SECOND)
    seen = []
    for step in (*[lambda: sitting.do(0, "take_back")] * 2, play_a_round, play_a_round, play_a_round):
        step()
        seen.append(left(sitting, 0)[0] // SECOND)
    assert seen == [40, 50, 40, 15, 60]


def test_without_a_clock_coming_back_renews_the_grace_once_a_move():
    sitting = Sitting("micatio", 2)
    sitting.act(1, hide(0))
    sitting.wait(2 * DAY)
    sitting.do(0, "reclaim_seat")
    assert (sitting.wait(2 * DAY - 1), sitting.wait(1)) == ([], ["seat_gone"])
    with refused("move_to_return"):
        sitting.do(0, "reclaim_seat")
    sitting.do(0, "lend_seat")
    with refused("move_to_return"):
        sitting.do(0, "reclaim_seat")
    sitting.act(0, hide(0))
    assert left(sitting, 0) == (None, 2 * DAY)


def test_whoever_was_overruled_twice_has_to_move_before_pausing_again():
    sitting = Sitting("micatio", 2)
    for resumer in (0, 0, 0, 1, 1):
        sitting.do(0, "pause")
        sitting.do(resumer, "resume")
    with refused("pause_overruled"):
        sitting.do(0, "pause")
    move_and_take_back(sitting)
    with refused("pause_overruled"):
        sitting.do(0, "pause")
    sitting.act(0, hide(1))
    assert sitting.do(0, "pause") == ["paused"]


@pytest.mark.parametrize("is_called_in_the_pause", [False, True])
def test_a_vote_stands_still_during_a_pause(is_called_in_the_pause):
    sitting = Sitting("micatio", 2)
    steps = [("propose", {"question": "abandon"}), ("pause", {})]
    for kind, fields in reversed(steps) if is_called_in_the_pause else steps:
        sitting.do(0, kind, **fields)
        sitting.wait(HOUR)
    assert (next_alarm(sitting.table), sitting.wait(9 * DAY)) == (None, [])
    sitting.do(0, "chat", text="Anyone there?")
    table = sitting.views.shared["table"]
    was_left = 2 * DAY - (0 if is_called_in_the_pause else HOUR)
    assert table["votes"][0]["closes_at"] - table["paused_at"] == was_left
    sitting.do(1, "resume")
    assert sitting.table.votes[0].closes_at - sitting.now == was_left


def motion_with_one_voter():
    sitting, rng = Sitting("quo-vadis", 3, pace=Live(1)), Random(0)
    while len(sitting.table.turn) != 2 or sitting.table.play["talks"]["offers"]:
        sitting.act_at_random(rng)
    return sitting, *sitting.table.turn


def offer(sitting, seat, to, *, give=({"type": "support"},), take=()):
    talks = sitting.table.play["talks"]
    sitting.act(seat, {"type": "make_offer", "turn": talks["turn"], "to": to, "give": give, "take": take})
    return sitting.table.play["talks"]["offers"][-1]["id"]


def test_a_mover_whose_time_has_run_out_gets_no_more_for_the_rest_of_the_turn():
    sitting, mover, voter = motion_with_one_voter()
    motion = sitting.table.play["talks"]["motion"]
    sitting.act(mover, {"type": "drop_motion", "motion": motion["id"]})
    sitting.wait(MINUTE)
    sitting.bot_act(mover, action={"type": "name_motion", "path": motion["path"]})
    sitting.act(voter, {"type": "decline_motion", "motion": motion["id"] + 1})
    turn = sitting.table.play["talks"]["turn"]
    while sitting.table.play["talks"]["turn"] == turn:
        assert overdue(sitting.table, sitting.now) == [mover]
        sitting.bot_act(mover)
    while sitting.table.turn != (mover,):
        seat = sitting.table.turn[0]
        sitting.act(seat, sitting.views.you(seat)["actions"][0])
    assert left(sitting, mover)[0] == MINUTE


def test_a_voter_whose_time_has_run_out_costs_no_second_clock_in_that_turn():
    sitting, mover, voter = motion_with_one_voter()
    motion = sitting.table.play["talks"]["motion"]["id"]
    sitting.wait(MINUTE)
    sitting.bot_act(voter, action={"type": "decline_motion", "motion": motion})
    offer(sitting, mover, voter, take=[{"type": "votes", "motion": motion, "count": 1}])
    assert overdue(sitting.table, sitting.now) == [voter]
    sitting.do(voter, "reclaim_seat")
    assert left(sitting, voter)[0] == MINUTE


def test_play_out_of_turn_is_final_and_renews_no_clock():
    sitting, mover, voter = motion_with_one_voter()
    bystander = 3 - mover - voter
    sitting.wait(40 * SECOND)
    for seat in (voter, bystander):
        offer(sitting, seat, mover)
        with refused("out_of_turn"):
            sitting.do(seat, "take_back")
    assert left(sitting, voter)[0] == 20 * SECOND


@pytest.mark.parametrize("is_offered_by_the_mover", [False, True])
def test_a_deal_binds_both_sides(is_offered_by_the_mover):
    sitting, mover, voter = motion_with_one_voter()
    votes = [{"type": "votes", "motion": sitting.table.play["talks"]["motion"]["id"], "count": 1}]
    if is_offered_by_the_mover:
        sitting.act(voter, {"type": "accept", "offer": offer(sitting, mover, voter, take=votes)})
    else:
        sitting.act(mover, {"type": "accept", "offer": offer(sitting, voter, mover, give=votes)})
    for seat in (mover, voter):
        assert sitting.views.you(seat)["take_back"] == "binding"
        with refused("binding"):
            sitting.do(seat, "take_back")


@pytest.mark.parametrize("who_says_no", [0, 1, None])
def test_a_take_back_is_asked_for_once(who_says_no):
    sitting = Sitting("micatio", 3)
    sitting.act(0, hide(4))
    sitting.act(1, hide(2))
    sitting.do(0, "take_back")
    if who_says_no is None:
        sitting.wait(12 * HOUR)
    else:
        sitting.do(who_says_no, "vote", vote=sitting.table.votes[0].id, agree=False)
    with refused("asked"):
        sitting.do(0, "take_back")
