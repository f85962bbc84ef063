"""Claims to a seat: who may claim a seat, and whose yes it takes."""

import pytest

from app.tables.model.commands import SEASON_START, Depart, Expel, Rename, SetRest
from app.tables.model.pace import HOUR
from tests.rig.offline_table import PLAYERS, OfflineTable, refused
from tests.rig.planning_table import planned_move

OPEN, SECRET = "caesars-empire", "provincia-romana"
NEW = 5
"""The number of a player who has no seat."""


def claimed(game, seats, seat=0, **fields):
    offline = OfflineTable(game, seats, **fields)
    assert offline.do(NEW, "claim_seat", seat=seat) == ["vote_called"]
    return offline


def vote(offline, seat, agree=True):
    return offline.do(seat, "vote", vote=offline.table.votes[-1].id, agree=agree)


def test_where_a_seat_has_secrets_it_takes_two_and_the_owner_can_have_it_back():
    offline = claimed(SECRET, 4)
    hand = offline.views.you(0)["private"]
    assert offline.views.shared["table"]["votes"][0]["claim"] == {
        "player": PLAYERS[NEW],
        "name": "Otho",
        "needed": 2,
    }
    assert vote(offline, 1) == vote(offline, 1) == []
    assert offline.table.seat_of(PLAYERS[NEW]) is None
    assert "seat_taken" in vote(offline, 3)
    assert offline.views.state_at(offline.reload().seat_of(PLAYERS[NEW]))["you"]["private"] == hand
    assert offline.table.seat_of(PLAYERS[0]) is None

    assert "seat_reclaimed" in offline.do(0, "reclaim_seat")
    assert offline.table.players == PLAYERS[:4]
    with refused("not_seated"):
        offline.do(NEW, "reclaim_seat")


def test_without_secrets_one_yes_is_enough_but_not_to_end_the_game():
    offline = claimed(OPEN, 2)
    assert "seat_taken" in vote(offline, 1)
    with refused("provisional_seat"):
        offline.do(NEW, "resign")


def test_one_rival_alone_never_gets_a_seat_with_secrets():
    with refused("too_few_to_confirm"):
        claimed(SECRET, 2)
    offline = claimed(SECRET, 3)
    vote(offline, 1)
    assert "vote_failed" in offline.wait(13 * HOUR)
    assert offline.table.players == PLAYERS[:3]


def test_a_holder_who_is_connected_keeps_the_seat_also_if_they_come_during_the_vote():
    offline = claimed(OPEN, 3)
    offline.connected = {PLAYERS[0]}
    assert vote(offline, 1) == ["vote_failed"]
    with refused("holder_connected"):
        offline.do(NEW, "claim_seat", seat=0)


def test_what_the_holder_does_in_person_any_no_and_a_withdrawal_end_the_claim():
    seat = OfflineTable(OPEN, 3).table.turn[0]
    other = (seat + 1) % 3
    ways = [
        lambda offline: offline.do(seat, "chat", text="I am here"),
        lambda offline: offline.act(seat, offline.views.you(seat)["actions"][0]),
        lambda offline: vote(offline, seat, agree=False),
        lambda offline: vote(offline, other, agree=False),
        lambda offline: vote(offline, NEW, agree=False),
    ]
    for end in ways:
        offline = claimed(OPEN, 3, seat)
        end(offline)
        assert (offline.table.votes, offline.table.players) == ((), PLAYERS[:3])


def test_a_move_from_the_holders_plan_leaves_the_claim_open():
    seat = OfflineTable(OPEN, 3).table.turn[0]
    offline = claimed(OPEN, 3, seat)
    assert offline.send(PLAYERS[seat], planned_move(offline, seat))
    assert "seat_taken" in vote(offline, (seat + 1) % 3)


@pytest.mark.parametrize("command", [Rename(), Expel(), Depart(), SetRest("sleep", HOUR)], ids=repr)
def test_what_else_the_server_does_in_the_holders_name_leaves_the_claim_open(command):
    offline = claimed(OPEN, 3)
    assert offline.send(PLAYERS[0], command)
    assert "seat_taken" in vote(offline, 1)


def test_a_seasons_game_that_the_server_starts_leaves_a_claim_to_the_hosts_seat_open():
    offline = claimed(OPEN, 3, start=False)
    offline.send(PLAYERS[0], SEASON_START)
    assert "seat_taken" in vote(offline, 1)


def test_an_admins_renaming_of_the_host_leaves_the_vote_on_a_new_one_open():
    offline = OfflineTable(OPEN, 3, start=False)
    offline.do(1, "propose", question="host")
    offline.send(PLAYERS[0], Rename())
    assert "host_changed" in offline.wait(HOUR)


def test_neither_the_applicant_nor_a_spectator_nor_the_holder_can_confirm():
    offline = claimed(OPEN, 3)
    assert vote(offline, NEW) == []
    with refused("not_seated"):
        vote(offline, 4)
    with refused("own_seat"):
        vote(offline, 0)


@pytest.mark.parametrize(
    ("sender", "seat", "reason"),
    [
        (1, 2, "held_another_seat"),
        (4, 0, "claim_pending"),
        (NEW, 1, "claim_pending"),
        (4, 7, "no_such_player"),
    ],
)
def test_what_cannot_be_claimed(sender, seat, reason):
    with refused(reason):
        claimed(OPEN, 3).do(sender, "claim_seat", seat=seat)


def test_in_a_lobby_one_yes_gives_the_seat_which_its_owner_can_reclaim_after_the_start():
    offline = claimed(SECRET, 2, start=False)
    assert vote(offline, 1) == ["seat_taken", "host_changed"]
    offline.do(NEW, "start")
    assert "seat_reclaimed" in offline.do(0, "reclaim_seat")
    assert (offline.table.players, offline.table.host) == (PLAYERS[:2], PLAYERS[0])


def test_a_claim_from_the_lobby_takes_two_once_cards_are_dealt():
    offline = claimed(SECRET, 3, seat=2, start=False)
    offline.do(0, "start")
    assert vote(offline, 0) == []
    assert "seat_taken" in vote(offline, 1)


def test_a_claim_does_not_move_to_another_seat_when_a_lobby_is_renumbered():
    offline = claimed(OPEN, 4, seat=2, start=False)
    assert offline.do(1, "leave") == ["left", "vote_failed"]


def test_an_owner_who_takes_another_seat_instead_has_only_that():
    offline = claimed(OPEN, 2, start=False)
    vote(offline, 1)
    offline.do(0, "join")
    offline.do(NEW, "start")
    assert [seat.holders for seat in offline.table.seats] == [(PLAYERS[n],) for n in (NEW, 1, 0)]
