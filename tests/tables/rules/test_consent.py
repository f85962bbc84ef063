"""Nobody undoes, voids or takes alone what belongs to others."""

from random import Random

import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY, MINUTE, Live
from app.tables.rules.timing.waiting import next_alarm
from tests.rig.micatio import release
from tests.rig.offline_table import PLAYERS, OfflineTable, refused

pytestmark = pytest.mark.usefixtures("micatio")

SECOND_NAME = 5


def answer(offline, seat, *, agree=True):
    return offline.do(seat, "vote", vote=offline.table.votes[0].id, agree=agree)


@pytest.mark.parametrize("away", ["lent", "gone"])
def test_a_persons_own_move_is_undone_only_with_their_consent(away):
    offline, rng = OfflineTable("caesars-empire", 2), Random(1)
    for seat in (0, 1, 0):
        while offline.table.turn == (seat,):
            offline.act_at_random(rng)
    if away == "lent":
        offline.do(1, "lend_seat")
        offline.bot_act(1)
    else:
        offline.wait(2 * DAY)
    assert offline.do(0, "take_back") == ["took_back"]

    position, move = offline.state, offline.table.match.seats[0].last_move
    assert (offline.views.you(0)["take_back"], offline.do(0, "take_back")) == ("ask", ["vote_called"])
    [vote] = offline.views.shared["table"]["votes"]
    assert (vote["undecided"], vote["move"], offline.state) == ([1], move, position)
    assert answer(offline, 1) == ["took_back"]


def rival_is_gone(seats=2):
    """At a live pace, the last seat has been silent for its four minutes."""
    offline, gone = OfflineTable("micatio", seats, pace=Live(1)), seats - 1
    while offline.table.turn != (gone,):
        seat = offline.table.turn[0]
        offline.act(seat, offline.views.you(seat)["actions"][0])
    assert offline.wait(4 * MINUTE) == ["seat_gone"]
    return offline


def test_abandoning_waits_its_two_days_for_a_rival_who_is_gone():
    offline = rival_is_gone()
    assert offline.do(0, "propose", question="abandon") == ["vote_called"]
    assert offline.views.shared["table"]["votes"][0]["undecided"] == [1]
    assert (offline.wait(2 * DAY - 1), offline.wait(1)) == ([], ["abandoned"])


def test_abandoning_does_not_wait_for_someone_who_was_deleted():
    offline = OfflineTable("micatio", 2)
    offline.send(PLAYERS[1], commands.Depart())
    assert offline.do(0, "propose", question="abandon") == ["vote_called", "abandoned"]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_link_to_a_hand_takes_the_long_grace_if_no_second_person_says_yes(seats):
    offline = rival_is_gone(seats=seats)
    assert offline.do(0, "propose", question="seat_link", seat=seats - 1) == ["vote_called"]
    assert offline.wait(2 * DAY - 4 * MINUTE - 1) == []
    assert "seat_links" not in offline.views.you(0)
    assert offline.wait(1) == ["seat_link_issued"]


def test_a_second_yes_brings_a_link_within_minutes():
    offline = rival_is_gone(seats=4)
    offline.do(0, "propose", question="seat_link", seat=3)
    answer(offline, 1)
    assert offline.wait(MINUTE) == ["seat_link_issued"]


def test_a_link_issued_alone_gives_no_right_to_end_the_owners_game(monkeypatch):
    release(monkeypatch, has_secrets=False)
    offline = rival_is_gone()
    assert offline.do(0, "propose", question="seat_link", seat=1) == ["vote_called", "seat_link_issued"]
    offline.do(SECOND_NAME, "take_seat", token=offline.views.you(0)["seat_links"][0]["token"])
    offline.do(0, "propose", question="abandon")
    for attempt in (lambda: offline.do(SECOND_NAME, "resign"), lambda: answer(offline, SECOND_NAME)):
        with refused("provisional_seat"):
            attempt()
    offline.do(1, "reclaim_seat")
    assert answer(offline, 1) == ["abandoned"]


def asked_to_be_host():
    offline = OfflineTable("micatio", 3, start=False)
    assert offline.do(2, "propose", question="host") == ["vote_called"]
    return offline


@pytest.mark.parametrize(
    "reply", [lambda offline: offline.wait(2 * MINUTE), lambda offline: answer(offline, 0)]
)
def test_a_lobby_gets_a_new_host_if_the_old_one_agrees_or_is_silent(reply):
    offline = asked_to_be_host()
    assert (answer(offline, 1), next_alarm(offline.table)) == ([], 2 * MINUTE)
    assert reply(offline) == ["host_changed"]
    assert offline.do(2, "start") == ["started"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda offline: answer(offline, 0, agree=False),
        lambda offline: offline.do(0, "chat", text="One moment"),
        lambda offline: offline.do(0, "start"),
        lambda offline: offline.do(1, "leave"),
        lambda offline: offline.do(2, "leave"),
    ],
)
def test_a_host_who_is_there_stays_host(interrupt):
    offline = asked_to_be_host()
    assert "vote_failed" in interrupt(offline)
    assert (offline.wait(2 * MINUTE), offline.table.host) == ([], PLAYERS[0])


def test_only_those_seated_in_a_lobby_can_ask_to_be_host():
    with refused("not_seated"):
        OfflineTable("micatio", 2, start=False).do(4, "propose", question="host")
    with refused("already_started"):
        OfflineTable("micatio", 2).do(1, "propose", question="host")
