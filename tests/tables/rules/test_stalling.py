"""Nobody gets time without a move that stands."""

from random import Random

import pytest

from app.tables.model.pace import DAY, HOUR, MINUTE, SECOND, Live
from app.tables.rules.timing.waiting import deadlines, grace_ends, next_alarm, overdue
from tests.rig.micatio import hide
from tests.rig.offline_table import OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")


def left(offline, seat):
    """Of the clock, and of the grace."""
    times = deadlines(offline.table)[seat], grace_ends(offline.table, seat)
    return tuple(time and time - offline.now for time in times)


def move_and_take_back(offline):
    offline.act(0, hide(1))
    offline.wait(5 * SECOND)
    offline.do(0, "take_back")


def lend_during_a_pause(offline):
    for kind in ("pause", "lend_seat", "reclaim_seat"):
        offline.do(0, kind)
        offline.wait(HOUR)
    offline.do(0, "resume")


def lend_and_reclaim(offline):
    offline.do(0, "lend_seat")
    offline.do(0, "reclaim_seat")


@pytest.mark.parametrize("trick", [move_and_take_back, lend_during_a_pause, lend_and_reclaim])
def test_one_gets_back_only_the_time_that_was_left(trick):
    offline = OfflineTable("micatio", 2, pace=Live(1))
    for spent in (20, 40):
        offline.wait(20 * SECOND)
        trick(offline)
        assert left(offline, 0) == (MINUTE - spent * SECOND, 4 * MINUTE - spent * SECOND)


def test_the_clock_runs_while_a_bot_has_the_seat_and_has_not_moved():
    offline = OfflineTable("micatio", 2, pace=Live(1))
    offline.do(0, "lend_seat")
    offline.wait(SECOND)
    offline.do(0, "reclaim_seat")
    assert left(offline, 0)[0] == 59 * SECOND


def test_a_move_that_is_made_again_does_not_renew_the_time_for_the_next():
    offline = OfflineTable("caesars-empire", 2, pace=Live(1))
    offline.do(1, "lend_seat")

    def play_a_round():
        offline.act(0, offline.views.you(0)["actions"][0])
        while offline.table.turn == (1,):
            offline.bot_act(1)

    offline.wait(10 * SECOND)
    play_a_round()
    offline.wait(20 * SECOND)
    play_a_round()
    offline.wait(45 * SECOND)
    seen = []
    for step in (*[lambda: offline.do(0, "take_back")] * 2, play_a_round, play_a_round, play_a_round):
        step()
        seen.append(left(offline, 0)[0] // SECOND)
    assert seen == [40, 50, 40, 15, 60]


def test_without_a_clock_coming_back_renews_the_grace_once_a_move():
    offline = OfflineTable("micatio", 2)
    offline.act(1, hide(0))
    offline.wait(2 * DAY)
    offline.do(0, "reclaim_seat")
    assert (offline.wait(2 * DAY - 1), offline.wait(1)) == ([], ["seat_gone"])
    with refused("move_to_return"):
        offline.do(0, "reclaim_seat")
    offline.do(0, "lend_seat")
    with refused("move_to_return"):
        offline.do(0, "reclaim_seat")
    offline.act(0, hide(0))
    assert left(offline, 0) == (None, 2 * DAY)


def test_whoever_was_overruled_twice_has_to_move_before_pausing_again():
    offline = OfflineTable("micatio", 2)
    for resumer in (0, 0, 0, 1, 1):
        offline.do(0, "pause")
        offline.do(resumer, "resume")
    with refused("pause_overruled"):
        offline.do(0, "pause")
    move_and_take_back(offline)
    with refused("pause_overruled"):
        offline.do(0, "pause")
    offline.act(0, hide(1))
    assert offline.do(0, "pause") == ["paused"]


@pytest.mark.parametrize("is_called_in_the_pause", [False, True])
def test_a_vote_stands_still_during_a_pause(is_called_in_the_pause):
    offline = OfflineTable("micatio", 2)
    steps = [("propose", {"question": "abandon"}), ("pause", {})]
    for kind, fields in reversed(steps) if is_called_in_the_pause else steps:
        offline.do(0, kind, **fields)
        offline.wait(HOUR)
    assert (next_alarm(offline.table), offline.wait(9 * DAY)) == (None, [])
    offline.do(0, "chat", text="Anyone there?")
    table = offline.views.shared["table"]
    was_left = 2 * DAY - (0 if is_called_in_the_pause else HOUR)
    assert table["votes"][0]["closes_at"] - table["paused_at"] == was_left
    offline.do(1, "resume")
    assert offline.table.votes[0].closes_at - offline.now == was_left


def motion_with_one_voter():
    offline, rng = OfflineTable("quo-vadis", 3, pace=Live(1)), Random(0)
    while len(offline.table.turn) != 2 or offline.state["talks"]["offers"]:
        offline.act_at_random(rng)
    return offline, *offline.table.turn


def offer(offline, seat, to, *, give=({"type": "support"},), take=()):
    talks = offline.state["talks"]
    offline.act(seat, {"type": "make_offer", "turn": talks["turn"], "to": to, "give": give, "take": take})
    return offline.state["talks"]["offers"][-1]["id"]


def test_a_mover_whose_time_has_run_out_gets_no_more_for_the_rest_of_the_turn():
    offline, mover, voter = motion_with_one_voter()
    motion = offline.state["talks"]["motion"]
    offline.act(mover, {"type": "drop_motion", "motion": motion["id"]})
    offline.wait(MINUTE)
    offline.bot_act(mover, action={"type": "name_motion", "path": motion["path"]})
    offline.act(voter, {"type": "decline_motion", "motion": motion["id"] + 1})
    turn = offline.state["talks"]["turn"]
    while offline.state["talks"]["turn"] == turn:
        assert overdue(offline.table, offline.now) == [mover]
        offline.bot_act(mover)
    while offline.table.turn != (mover,):
        seat = offline.table.turn[0]
        offline.act(seat, offline.views.you(seat)["actions"][0])
    assert left(offline, mover)[0] == MINUTE


def test_a_voter_whose_time_has_run_out_costs_no_second_clock_in_that_turn():
    offline, mover, voter = motion_with_one_voter()
    motion = offline.state["talks"]["motion"]["id"]
    offline.wait(MINUTE)
    offline.bot_act(voter, action={"type": "decline_motion", "motion": motion})
    offer(offline, mover, voter, take=[{"type": "votes", "motion": motion, "count": 1}])
    assert overdue(offline.table, offline.now) == [voter]
    offline.do(voter, "reclaim_seat")
    assert left(offline, voter)[0] == MINUTE


def test_play_out_of_turn_is_final_and_renews_no_clock():
    offline, mover, voter = motion_with_one_voter()
    bystander = 3 - mover - voter
    offline.wait(40 * SECOND)
    for seat in (voter, bystander):
        offer(offline, seat, mover)
        with refused("out_of_turn"):
            offline.do(seat, "take_back")
    assert left(offline, voter)[0] == 20 * SECOND


@pytest.mark.parametrize("is_offered_by_the_mover", [False, True])
def test_a_deal_binds_both_sides(is_offered_by_the_mover):
    offline, mover, voter = motion_with_one_voter()
    votes = [{"type": "votes", "motion": offline.state["talks"]["motion"]["id"], "count": 1}]
    if is_offered_by_the_mover:
        offline.act(voter, {"type": "accept", "offer": offer(offline, mover, voter, take=votes)})
    else:
        offline.act(mover, {"type": "accept", "offer": offer(offline, voter, mover, give=votes)})
    for seat in (mover, voter):
        assert offline.views.you(seat)["take_back"] == "binding"
        with refused("binding"):
            offline.do(seat, "take_back")


@pytest.mark.parametrize("who_says_no", [0, 1, None])
def test_a_take_back_is_asked_for_once(who_says_no):
    offline = OfflineTable("micatio", 3)
    offline.act(0, hide(4))
    offline.act(1, hide(2))
    offline.do(0, "take_back")
    if who_says_no is None:
        offline.wait(12 * HOUR)
    else:
        offline.do(who_says_no, "vote", vote=offline.table.votes[0].id, agree=False)
    with refused("asked"):
        offline.do(0, "take_back")
