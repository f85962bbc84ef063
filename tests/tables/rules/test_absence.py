from random import Random

import msgspec
import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY, HOUR, MINUTE, Daily, Live
from app.tables.rules.judge import Facts, judge
from app.tables.rules.waiting import deadlines, next_alarm, overdue
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")

SUBSTITUTE, STRANGER = 4, 5


def host_is_gone():
    """Three seats. The game waits for the first alone."""
    sitting = Sitting("micatio", 3)
    sitting.act(1, hide(1))
    sitting.act(2, hide(2))
    assert sitting.wait(2 * DAY) == ["seat_gone"]
    return sitting


def link_for_the_host(sitting):
    sitting.do(1, "propose", question="seat_link", seat=0)
    assert sitting.do(2, "propose", question="seat_link", seat=0) == ["seat_link_issued"]
    [link] = sitting.views.you(1)["seat_links"]
    return link["token"]


def time_out(sitting, seat):
    return sitting.send(None, commands.BotAct(seat, hide(0), sitting.table.version))


def test_the_grace_counts_from_when_the_seat_was_first_waited_for():
    sitting = Sitting("micatio", 2)
    sitting.act(0, hide(0))
    assert sitting.wait(2 * DAY - 1) == []
    with refused("not_awaited"):
        sitting.do(1, "propose", question="stand_in", seat=0)
    sitting.act(1, hide(0))
    sitting.act(1, hide(0))
    sitting.wait(DAY)
    sitting.do(0, "chat", text="Soon")
    sitting.do(0, "reclaim_seat")
    assert sitting.wait(DAY - 1) == []
    with refused("grace_running"):
        sitting.do(1, "propose", question="seat_link", seat=0)
    assert sitting.wait(1) == ["seat_gone"]
    assert sitting.views.shared["table"]["gone"] == [0]


@pytest.mark.parametrize(
    ("pace", "grace"),
    [(Live(1), 4 * MINUTE), (Live(10), 10 * MINUTE), (Daily(1), 2 * DAY), (Daily(5), 5 * DAY)],
)
def test_the_grace_is_short_only_at_a_live_pace_and_never_shorter_than_a_move(pace, grace):
    sitting = Sitting("micatio", 2, pace=pace)
    assert (sitting.wait(grace - 1), sitting.wait(1)) == ([], ["seat_gone", "seat_gone"])


def test_a_bot_is_voted_in_and_the_owner_takes_the_seat_back_with_a_move():
    sitting = host_is_gone()
    sitting.do(1, "propose", question="stand_in", seat=0)
    vote = sitting.table.votes[0].id
    assert sitting.do(2, "vote", vote=vote, agree=True) == ["stand_in_seated", "host_changed"]
    assert (sitting.table.bot_to_move, sitting.table.host) == (0, PLAYERS[1])
    sitting.act(0, hide(3))
    assert (sitting.table.seats[0].bot, sitting.views.shared["table"]["gone"]) == (None, [])


def test_a_silent_voter_blocks_nothing():
    sitting = host_is_gone()
    sitting.do(1, "propose", question="stand_in", seat=0)
    assert next_alarm(sitting.table) == sitting.now + 12 * HOUR
    assert sitting.wait(12 * HOUR) == ["stand_in_seated", "host_changed"]


def test_coming_back_ends_the_votes_and_voids_the_link():
    sitting = host_is_gone()
    token = link_for_the_host(sitting)
    sitting.do(1, "propose", question="stand_in", seat=0)
    assert sitting.do(0, "reclaim_seat") == ["seat_reclaimed", "vote_failed"]
    with refused("seat_link_void"):
        sitting.do(SUBSTITUTE, "take_seat", token=token)
    assert next_alarm(sitting.table) == sitting.now + 2 * DAY


def test_a_link_works_once_and_the_owner_can_always_reclaim_the_seat():
    sitting = host_is_gone()
    token = link_for_the_host(sitting)
    assert "seat_links" not in sitting.views.you(0)
    assert token not in str(sitting.views.state_at(None))
    with refused("held_another_seat"):
        sitting.do(1, "take_seat", token=token)
    assert sitting.do(SUBSTITUTE, "take_seat", token=token) == ["seat_taken", "host_changed"]
    assert token.encode() not in msgspec.json.encode(sitting.entries)
    with refused("seat_link_void"):
        sitting.do(STRANGER, "take_seat", token=token)
    assert sitting.views.you(sitting.table.seat_of(PLAYERS[0])) == {
        "seat": None,
        "private": None,
        "actions": [],
    }

    sitting.do(0, "reclaim_seat")
    assert sitting.table.seat_of(PLAYERS[0]) == 0
    with refused("not_seated"):
        sitting.do(SUBSTITUTE, "reclaim_seat")


def test_whoever_has_held_a_seat_gets_no_other():
    sitting = host_is_gone()
    sitting.do(SUBSTITUTE, "take_seat", token=link_for_the_host(sitting))
    sitting.do(SUBSTITUTE, "act", action=hide(0), seen=sitting.table.version)
    sitting.act(1, hide(0))
    sitting.do(SUBSTITUTE, "lend_seat")
    sitting.wait(2 * DAY)
    sitting.do(1, "propose", question="seat_link", seat=2)
    [link] = sitting.views.you(1)["seat_links"]
    with refused("held_another_seat"):
        sitting.do(0, "take_seat", token=link["token"])


def test_a_seat_that_its_owner_lent_never_counts_as_gone():
    sitting = Sitting("micatio", 2)
    sitting.do(0, "lend_seat", level="easy")
    sitting.act(1, hide(0))
    assert sitting.wait(100 * DAY) == []
    with refused("not_awaited"):
        sitting.do(1, "propose", question="seat_link", seat=0)


def test_the_clock_makes_one_move_and_does_not_restart_the_grace():
    sitting = Sitting("micatio", 2, pace=Live(3))
    sitting.act(1, hide(0))
    sitting.wait(3 * MINUTE - 1)
    with refused("stale"):
        time_out(sitting, 0)
    sitting.wait(1)
    assert overdue(sitting.table, sitting.now) == [0]
    assert time_out(sitting, 0).events[0].event == {"type": "timed_out", "seat": 0}
    assert (sitting.table.seats[0].bot, deadlines(sitting.table)) == (None, [6 * MINUTE, 6 * MINUTE])
    assert sitting.views.you(0)["take_back"] == "no_move"
    assert sitting.wait(MINUTE) == ["seat_gone"]


def test_a_pause_stops_moves_clocks_and_grace_and_anyone_ends_it():
    sitting = Sitting("micatio", 2, pace=Live(1))
    sitting.wait(MINUTE // 2)
    sitting.do(0, "pause")
    state = sitting.views.state_at(1)
    assert (state["turn"], state["you"]["actions"], next_alarm(sitting.table)) == ([], [], None)
    with refused("paused"):
        sitting.act(1, hide(0))
    assert sitting.wait(DAY) == []
    sitting.do(1, "resume")
    assert (sitting.table.turn, deadlines(sitting.table)) == ((0, 1), [DAY + MINUTE] * 2)
    assert sitting.wait(3 * MINUTE) == []


def test_abandoning_takes_agreement_but_waits_for_nobody_longer_than_their_grace():
    sitting = Sitting("micatio", 3)
    sitting.do(0, "propose", question="abandon")
    assert sitting.do(1, "vote", vote=sitting.table.votes[0].id, agree=False) == ["vote_failed"]
    sitting.do(0, "propose", question="abandon")
    sitting.do(1, "propose", question="abandon")
    assert sitting.wait(2 * DAY - 1) == []
    assert sitting.wait(1)[-1] == "abandoned"
    assert sitting.views.shared["table"]["seed"] is None
    with refused("not_playing"):
        sitting.do(0, "resume")


@pytest.mark.parametrize("kind", ["pause", "lend_seat", "reclaim_seat", "take_back"])
def test_spectators_have_no_say(kind):
    with refused("not_seated"):
        Sitting("micatio", 2).do(STRANGER, kind)


@pytest.mark.parametrize("seat", [None, 1, 3])
def test_a_vote_on_a_seat_names_another_person(seat):
    with refused("no_such_player"):
        host_is_gone().do(1, "propose", question="stand_in", seat=seat)


def test_the_host_vanishes_with_an_offer_open_and_the_rest_finish_the_game():
    sitting, rng = Sitting("quo-vadis", 3), Random(0)
    while not any(offer["author"] == 0 for offer in sitting.table.play["talks"]["offers"]):
        sitting.act_at_random(rng)
    while turn := sitting.table.turn:
        actions = sitting.views.you(turn[-1])["actions"]
        if turn[-1] != 0:
            sitting.act(turn[-1], rng.choice(actions))
        elif sitting.table.seats[0].bot:
            sitting.send(None, commands.BotAct(0, rng.choice(actions), sitting.table.version))
        else:
            sitting.wait(2 * DAY)
            for seat in (1, 2):
                sitting.do(seat, "reclaim_seat")
            for seat in (1, 2):
                sitting.do(seat, "propose", question="stand_in", seat=0)
    assert (sitting.table.status, sitting.table.seats[0].bot) == ("finished", "normal")


def test_a_live_game_cannot_be_abandoned_behind_the_back_of_someone_who_stepped_out():
    sitting = Sitting("micatio", 2, pace=Live(1))
    sitting.do(1, "lend_seat")
    assert sitting.do(0, "propose", question="abandon") == ["vote_called"]
    assert (sitting.wait(2 * DAY - 1), sitting.wait(1)) == (["seat_gone"], ["abandoned"])


def test_someone_who_missed_a_move_can_say_that_they_are_back():
    sitting = Sitting("micatio", 2, pace=Live(3))
    sitting.act(1, hide(0))
    sitting.wait(3 * MINUTE)
    time_out(sitting, 0)
    assert sitting.do(0, "reclaim_seat") == ["seat_reclaimed"]
    assert (sitting.wait(MINUTE), deadlines(sitting.table)[0]) == ([], 6 * MINUTE)


def test_a_mover_who_waits_for_votes_is_not_waited_for():
    sitting, rng = Sitting("quo-vadis", 3, pace=Live(1)), Random(0)
    while len(sitting.table.turn) != 2 or sitting.table.play["talks"]["offers"]:
        sitting.act_at_random(rng)
    mover, voter = sitting.table.turn
    sitting.wait(4 * MINUTE)
    assert (overdue(sitting.table, sitting.now), sitting.views.shared["table"]["gone"]) == ([voter], [voter])
    while voter in sitting.table.turn:
        sitting.act(voter, sitting.views.you(voter)["actions"][0])
    assert deadlines(sitting.table)[mover] == 5 * MINUTE


def test_a_substitutes_votes_do_not_bind_the_owner():
    def after_the_owner_is_back(*voters):
        sitting = host_is_gone()
        sitting.do(SUBSTITUTE, "take_seat", token=link_for_the_host(sitting))
        for voter in voters:
            sitting.do(voter, "propose", question="abandon")
        return "vote_failed" in sitting.do(0, "reclaim_seat"), [vote.agreed for vote in sitting.table.votes]

    assert after_the_owner_is_back(1, SUBSTITUTE) == (False, [(1,)])
    assert after_the_owner_is_back(SUBSTITUTE, 1) == (True, [])


def test_lending_the_seat_to_its_stand_in_voids_the_link():
    sitting = host_is_gone()
    token = link_for_the_host(sitting)
    for seat in (1, 2):
        sitting.do(seat, "propose", question="stand_in", seat=0)
    assert sitting.do(0, "lend_seat", level="normal") == ["seat_lent"]
    with refused("seat_link_void"):
        sitting.do(SUBSTITUTE, "take_seat", token=token)


def test_a_pause_ends_when_nobody_is_left_to_end_it():
    sitting = Sitting("micatio", 2)
    sitting.do(0, "pause")
    table = judge(sitting.table, PLAYERS[0], commands.Depart(), Facts({PLAYERS[1]: "Titus"}, 0)).table
    assert table.status == "paused"
    table = judge(table, PLAYERS[1], commands.Depart(), Facts({}, 0)).table
    assert (table.status, table.bot_to_move) == ("playing", 0)
