from random import Random

import msgspec
import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY, HOUR, MINUTE, Daily, Live
from app.tables.rules.judge import Facts, judge
from app.tables.rules.timing.waiting import deadlines, next_alarm, overdue
from tests.rig.micatio import hide
from tests.rig.offline_table import PLAYERS, OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")

SUBSTITUTE, STRANGER = 4, 5


def host_is_gone():
    """Three seats. The game waits for the first alone."""
    offline = OfflineTable("micatio", 3)
    offline.act(1, hide(1))
    offline.act(2, hide(2))
    assert offline.wait(2 * DAY) == ["seat_gone"]
    return offline


def link_for_the_host(offline):
    offline.do(1, "propose", question="seat_link", seat=0)
    assert offline.do(2, "propose", question="seat_link", seat=0) == ["seat_link_issued"]
    [link] = offline.views.you(1)["seat_links"]
    return link["token"]


def time_out(offline, seat):
    return offline.send(None, commands.BotAct(seat, hide(0), offline.table.version))


def test_the_grace_counts_from_when_the_seat_was_first_waited_for():
    offline = OfflineTable("micatio", 2)
    offline.act(0, hide(0))
    assert offline.wait(2 * DAY - 1) == []
    with refused("not_awaited"):
        offline.do(1, "propose", question="stand_in", seat=0)
    offline.act(1, hide(0))
    offline.act(1, hide(0))
    offline.wait(DAY)
    offline.do(0, "chat", text="Soon")
    offline.do(0, "reclaim_seat")
    assert offline.wait(DAY - 1) == []
    with refused("grace_running"):
        offline.do(1, "propose", question="seat_link", seat=0)
    assert offline.wait(1) == ["seat_gone"]
    assert offline.views.shared["table"]["gone"] == [0]


@pytest.mark.parametrize(
    ("pace", "grace"),
    [(Live(1), 4 * MINUTE), (Live(10), 10 * MINUTE), (Daily(1), 2 * DAY), (Daily(5), 5 * DAY)],
)
def test_the_grace_is_short_only_at_a_live_pace_and_never_shorter_than_a_move(pace, grace):
    offline = OfflineTable("micatio", 2, pace=pace)
    assert (offline.wait(grace - 1), offline.wait(1)) == ([], ["seat_gone", "seat_gone"])


def test_a_bot_is_voted_in_and_the_owner_takes_the_seat_back_with_a_move():
    offline = host_is_gone()
    offline.do(1, "propose", question="stand_in", seat=0)
    vote = offline.table.votes[0].id
    assert offline.do(2, "vote", vote=vote, agree=True) == ["stand_in_seated", "host_changed"]
    assert (offline.table.bot_to_move, offline.table.host) == (0, PLAYERS[1])
    offline.act(0, hide(3))
    assert (offline.table.seats[0].bot, offline.views.shared["table"]["gone"]) == (None, [])


def test_a_silent_voter_blocks_nothing():
    offline = host_is_gone()
    offline.do(1, "propose", question="stand_in", seat=0)
    assert next_alarm(offline.table) == offline.now + 12 * HOUR
    assert offline.wait(12 * HOUR) == ["stand_in_seated", "host_changed"]


def test_coming_back_ends_the_votes_and_voids_the_link():
    offline = host_is_gone()
    token = link_for_the_host(offline)
    offline.do(1, "propose", question="stand_in", seat=0)
    assert offline.do(0, "reclaim_seat") == ["seat_reclaimed", "vote_failed"]
    with refused("seat_link_void"):
        offline.do(SUBSTITUTE, "take_seat", token=token)
    assert next_alarm(offline.table) == offline.now + 2 * DAY


def test_a_link_works_once_and_the_owner_can_always_reclaim_the_seat():
    offline = host_is_gone()
    token = link_for_the_host(offline)
    assert "seat_links" not in offline.views.you(0)
    assert token not in str(offline.views.state_at(None))
    with refused("held_another_seat"):
        offline.do(1, "take_seat", token=token)
    assert offline.do(SUBSTITUTE, "take_seat", token=token) == ["seat_taken", "host_changed"]
    assert token.encode() not in msgspec.json.encode(offline.entries)
    with refused("seat_link_void"):
        offline.do(STRANGER, "take_seat", token=token)
    assert offline.views.you(offline.table.seat_of(PLAYERS[0])) == {
        "seat": None,
        "private": None,
        "actions": [],
    }

    offline.do(0, "reclaim_seat")
    assert offline.table.seat_of(PLAYERS[0]) == 0
    with refused("not_seated"):
        offline.do(SUBSTITUTE, "reclaim_seat")


def test_whoever_has_held_a_seat_gets_no_other():
    offline = host_is_gone()
    offline.do(SUBSTITUTE, "take_seat", token=link_for_the_host(offline))
    offline.do(SUBSTITUTE, "act", action=hide(0), seen=offline.table.version)
    offline.act(1, hide(0))
    offline.do(SUBSTITUTE, "lend_seat")
    offline.wait(2 * DAY)
    offline.do(1, "propose", question="seat_link", seat=2)
    [link] = offline.views.you(1)["seat_links"]
    with refused("held_another_seat"):
        offline.do(0, "take_seat", token=link["token"])


def test_a_seat_that_its_owner_lent_never_counts_as_gone():
    offline = OfflineTable("micatio", 2)
    offline.do(0, "lend_seat", level="easy")
    offline.act(1, hide(0))
    assert offline.wait(100 * DAY) == []
    with refused("not_awaited"):
        offline.do(1, "propose", question="seat_link", seat=0)


def test_the_clock_makes_one_move_and_does_not_restart_the_grace():
    offline = OfflineTable("micatio", 2, pace=Live(3))
    offline.act(1, hide(0))
    offline.wait(3 * MINUTE - 1)
    with refused("stale"):
        time_out(offline, 0)
    offline.wait(1)
    assert overdue(offline.table, offline.now) == [0]
    assert time_out(offline, 0).events[0].event == {"type": "timed_out", "seat": 0}
    assert (offline.table.seats[0].bot, deadlines(offline.table)) == (None, [6 * MINUTE, 6 * MINUTE])
    assert offline.views.you(0)["take_back"] == "no_move"
    assert offline.wait(MINUTE) == ["seat_gone"]


def test_a_pause_stops_moves_clocks_and_grace_and_anyone_ends_it():
    offline = OfflineTable("micatio", 2, pace=Live(1))
    offline.wait(MINUTE // 2)
    offline.do(0, "pause")
    state = offline.views.state_at(1)
    assert (state["turn"], state["you"]["actions"], next_alarm(offline.table)) == ([], [], None)
    with refused("paused"):
        offline.act(1, hide(0))
    assert offline.wait(DAY) == []
    offline.do(1, "resume")
    assert (offline.table.turn, deadlines(offline.table)) == ((0, 1), [DAY + MINUTE] * 2)
    assert offline.wait(3 * MINUTE) == []


def test_abandoning_takes_agreement_but_waits_for_nobody_longer_than_their_grace():
    offline = OfflineTable("micatio", 3)
    offline.do(0, "propose", question="abandon")
    assert offline.do(1, "vote", vote=offline.table.votes[0].id, agree=False) == ["vote_failed"]
    offline.do(0, "propose", question="abandon")
    offline.do(1, "propose", question="abandon")
    assert offline.wait(2 * DAY - 1) == []
    assert offline.wait(1)[-1] == "abandoned"
    assert offline.views.shared["table"]["seed"] is None
    with refused("not_playing"):
        offline.do(0, "resume")


@pytest.mark.parametrize("kind", ["pause", "lend_seat", "reclaim_seat", "take_back"])
def test_spectators_have_no_say(kind):
    with refused("not_seated"):
        OfflineTable("micatio", 2).do(STRANGER, kind)


@pytest.mark.parametrize("seat", [None, 1, 3])
def test_a_vote_on_a_seat_names_another_person(seat):
    with refused("no_such_player"):
        host_is_gone().do(1, "propose", question="stand_in", seat=seat)


def test_the_host_vanishes_with_an_offer_open_and_the_rest_finish_the_game():
    offline, rng = OfflineTable("quo-vadis", 3), Random(0)
    while not any(offer["author"] == 0 for offer in offline.state["talks"]["offers"]):
        offline.act_at_random(rng)
    while turn := offline.table.turn:
        actions = offline.views.you(turn[-1])["actions"]
        if turn[-1] != 0:
            offline.act(turn[-1], rng.choice(actions))
        elif offline.table.seats[0].bot:
            offline.send(None, commands.BotAct(0, rng.choice(actions), offline.table.version))
        else:
            offline.wait(2 * DAY)
            for seat in (1, 2):
                offline.do(seat, "reclaim_seat")
            for seat in (1, 2):
                offline.do(seat, "propose", question="stand_in", seat=0)
    assert (offline.table.status, offline.table.seats[0].bot) == ("finished", "normal")


def test_a_live_game_cannot_be_abandoned_behind_the_back_of_someone_who_stepped_out():
    offline = OfflineTable("micatio", 2, pace=Live(1))
    offline.do(1, "lend_seat")
    assert offline.do(0, "propose", question="abandon") == ["vote_called"]
    assert (offline.wait(2 * DAY - 1), offline.wait(1)) == (["seat_gone"], ["abandoned"])


def test_someone_who_missed_a_move_can_say_that_they_are_back():
    offline = OfflineTable("micatio", 2, pace=Live(3))
    offline.act(1, hide(0))
    offline.wait(3 * MINUTE)
    time_out(offline, 0)
    assert offline.do(0, "reclaim_seat") == ["seat_reclaimed"]
    assert (offline.wait(MINUTE), deadlines(offline.table)[0]) == ([], 6 * MINUTE)


def test_a_mover_who_waits_for_votes_is_not_waited_for():
    offline, rng = OfflineTable("quo-vadis", 3, pace=Live(1)), Random(0)
    while len(offline.table.turn) != 2 or offline.state["talks"]["offers"]:
        offline.act_at_random(rng)
    mover, voter = offline.table.turn
    offline.wait(4 * MINUTE)
    assert (overdue(offline.table, offline.now), offline.views.shared["table"]["gone"]) == ([voter], [voter])
    while voter in offline.table.turn:
        offline.act(voter, offline.views.you(voter)["actions"][0])
    assert deadlines(offline.table)[mover] == 5 * MINUTE


def test_a_substitutes_votes_do_not_bind_the_owner():
    def after_the_owner_is_back(*voters):
        offline = host_is_gone()
        offline.do(SUBSTITUTE, "take_seat", token=link_for_the_host(offline))
        for voter in voters:
            offline.do(voter, "propose", question="abandon")
        return "vote_failed" in offline.do(0, "reclaim_seat"), [vote.agreed for vote in offline.table.votes]

    assert after_the_owner_is_back(1, SUBSTITUTE) == (False, [(1,)])
    assert after_the_owner_is_back(SUBSTITUTE, 1) == (True, [])


def test_lending_the_seat_to_its_stand_in_voids_the_link():
    offline = host_is_gone()
    token = link_for_the_host(offline)
    for seat in (1, 2):
        offline.do(seat, "propose", question="stand_in", seat=0)
    assert offline.do(0, "lend_seat", level="normal") == ["seat_lent"]
    with refused("seat_link_void"):
        offline.do(SUBSTITUTE, "take_seat", token=token)


def test_a_pause_ends_when_nobody_is_left_to_end_it():
    offline = OfflineTable("micatio", 2)
    offline.do(0, "pause")
    table = judge(offline.table, PLAYERS[0], commands.Depart(), Facts({PLAYERS[1]: "Titus"}, 0)).table
    assert table.status == "paused"
    table = judge(table, PLAYERS[1], commands.Depart(), Facts({}, 0)).table
    assert (table.status, table.bot_to_move) == ("playing", 0)
