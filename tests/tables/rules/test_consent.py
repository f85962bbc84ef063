"""Nobody undoes, voids or takes alone what belongs to others."""

from random import Random

import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY, MINUTE, Live
from app.tables.rules.waiting import next_alarm
from tests.rig.micatio import release
from tests.rig.offline_table import PLAYERS, Sitting, refused

pytestmark = pytest.mark.usefixtures("micatio")

SECOND_NAME = 5


def answer(sitting, seat, *, agree=True):
    return sitting.do(seat, "vote", vote=sitting.table.votes[0].id, agree=agree)


@pytest.mark.parametrize("away", ["lent", "gone"])
def test_a_persons_own_move_is_undone_only_with_their_consent(away):
    sitting, rng = Sitting("caesars-empire", 2), Random(1)
    for seat in (0, 1, 0):
        while sitting.table.turn == (seat,):
            sitting.act_at_random(rng)
    if away == "lent":
        sitting.do(1, "lend_seat")
        sitting.bot_act(1)
    else:
        sitting.wait(2 * DAY)
    assert sitting.do(0, "take_back") == ["took_back"]

    position, move = sitting.table.play, sitting.table.seats[0].last_move
    assert (sitting.views.you(0)["take_back"], sitting.do(0, "take_back")) == ("ask", ["vote_called"])
    [vote] = sitting.views.shared["table"]["votes"]
    assert (vote["undecided"], vote["move"], sitting.table.play) == ([1], move, position)
    assert answer(sitting, 1) == ["took_back"]


def rival_is_gone(seats=2):
    """At a live pace, the last seat has been silent for its four minutes."""
    sitting, gone = Sitting("micatio", seats, pace=Live(1)), seats - 1
    while sitting.table.turn != (gone,):
        seat = sitting.table.turn[0]
        sitting.act(seat, sitting.views.you(seat)["actions"][0])
    assert sitting.wait(4 * MINUTE) == ["seat_gone"]
    return sitting


def test_abandoning_waits_its_two_days_for_a_rival_who_is_gone():
    sitting = rival_is_gone()
    assert sitting.do(0, "propose", question="abandon") == ["vote_called"]
    assert sitting.views.shared["table"]["votes"][0]["undecided"] == [1]
    assert (sitting.wait(2 * DAY - 1), sitting.wait(1)) == ([], ["abandoned"])


def test_abandoning_does_not_wait_for_someone_who_was_deleted():
    sitting = Sitting("micatio", 2)
    sitting.send(PLAYERS[1], commands.Depart())
    assert sitting.do(0, "propose", question="abandon") == ["vote_called", "abandoned"]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_link_to_a_hand_takes_the_long_grace_if_no_second_person_says_yes(seats):
    sitting = rival_is_gone(seats=seats)
    assert sitting.do(0, "propose", question="seat_link", seat=seats - 1) == ["vote_called"]
    assert sitting.wait(2 * DAY - 4 * MINUTE - 1) == []
    assert "seat_links" not in sitting.views.you(0)
    assert sitting.wait(1) == ["seat_link_issued"]


def test_a_second_yes_brings_a_link_within_minutes():
    sitting = rival_is_gone(seats=4)
    sitting.do(0, "propose", question="seat_link", seat=3)
    answer(sitting, 1)
    assert sitting.wait(MINUTE) == ["seat_link_issued"]


def test_a_link_issued_alone_gives_no_right_to_end_the_owners_game(monkeypatch):
    release(monkeypatch, has_secrets=False)
    sitting = rival_is_gone()
    assert sitting.do(0, "propose", question="seat_link", seat=1) == ["vote_called", "seat_link_issued"]
    sitting.do(SECOND_NAME, "take_seat", token=sitting.views.you(0)["seat_links"][0]["token"])
    sitting.do(0, "propose", question="abandon")
    for attempt in (lambda: sitting.do(SECOND_NAME, "resign"), lambda: answer(sitting, SECOND_NAME)):
        with refused("provisional_seat"):
            attempt()
    sitting.do(1, "reclaim_seat")
    assert answer(sitting, 1) == ["abandoned"]


def asked_to_be_host():
    sitting = Sitting("micatio", 3, start=False)
    assert sitting.do(2, "propose", question="host") == ["vote_called"]
    return sitting


@pytest.mark.parametrize(
    "reply", [lambda sitting: sitting.wait(2 * MINUTE), lambda sitting: answer(sitting, 0)]
)
def test_a_lobby_gets_a_new_host_if_the_old_one_agrees_or_is_silent(reply):
    sitting = asked_to_be_host()
    assert (answer(sitting, 1), next_alarm(sitting.table)) == ([], 2 * MINUTE)
    assert reply(sitting) == ["host_changed"]
    assert sitting.do(2, "start") == ["started"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda sitting: answer(sitting, 0, agree=False),
        lambda sitting: sitting.do(0, "chat", text="One moment"),
        lambda sitting: sitting.do(0, "start"),
        lambda sitting: sitting.do(1, "leave"),
        lambda sitting: sitting.do(2, "leave"),
    ],
)
def test_a_host_who_is_there_stays_host(interrupt):
    sitting = asked_to_be_host()
    assert interrupt(sitting)[0] == "vote_failed"
    assert (sitting.wait(2 * MINUTE), sitting.table.host) == ([], PLAYERS[0])


def test_only_those_seated_in_a_lobby_can_ask_to_be_host():
    with refused("not_seated"):
        Sitting("micatio", 2, start=False).do(4, "propose", question="host")
    with refused("already_started"):
        Sitting("micatio", 2).do(1, "propose", question="host")
