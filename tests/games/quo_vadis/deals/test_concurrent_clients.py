"""People and bots who all talk at once, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Barrier

import pytest

from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.client import command, started_table
from tests.rig.databases import sqlite_only


@pytest.fixture
def table(server):
    """The first player asks to leave a committee of three, where both the others sit."""
    served = ServedTable(server)
    served.enter("d", "d", "d")
    served.act(0, "name_motion", path="d-g")
    return served


def at_once(table, *moves):
    """Each `(position, action)` goes over a socket of its own. Gives each refusal's reason, or None."""
    seen, start = table.players[0].look(table.code)["version"], Barrier(len(moves))

    def send(socket, action):
        start.wait()
        return socket.ask(command("act", action=action, seen=seen)).get("reason")

    with ExitStack() as stack, ThreadPoolExecutor(len(moves)) as pool:
        sockets = [stack.enter_context(table.players[position].watch(table.code)) for position, _ in moves]
        return list(pool.map(send, sockets, [action for _, action in moves]))


def ask_a_laurel(table, position):
    return table.offer(position, 0, give=[table.votes()], take=[pay(1)])


def test_of_an_acceptance_and_a_withdrawal_one_wins_and_the_other_is_told(table):
    for _ in range(6):
        offer = table.offer(1, 2, give=[{"type": "support"}])
        answers = at_once(
            table, (2, {"type": "accept", "offer": offer}), (1, {"type": "withdraw", "offer": offer})
        )
        assert answers in ([None, "offer_accepted"], ["offer_withdrawn", None])
    assert len(table.game["promises"]) == table.game["fates"].count("accepted")


def test_an_offer_accepted_from_two_devices_pays_once(table):
    accept = {"type": "accept", "offer": ask_a_laurel(table, 1)}
    assert set(at_once(table, (0, accept), (0, accept))) == {None, "stale"}
    assert table.refusal(0, "accept", offer=accept["offer"]) == ("illegal_action", "offer_accepted")
    laurel = table.game["spaces"]["d-g"]["value"]
    table.act(0, "advance", path="d-g", deals=[accept["offer"]])
    assert sum(table.laurels()) == laurel + 1
    assert [event["type"] for event in table.players[0].events(table.code)].count("paid") == 1


@sqlite_only
def test_of_two_offers_that_cross_only_one_can_buy_the_vote(table):
    ask, bid = ask_a_laurel(table, 1), table.offer(0, 1, take=[table.votes()])
    answers = at_once(table, (0, {"type": "accept", "offer": ask}), (1, {"type": "accept", "offer": bid}))
    assert set(answers) == {None, "offer_overtaken"}
    assert len(table.game["talks"]["motion"]["deals"]) == 1


@sqlite_only
def test_a_seat_with_nothing_left_to_do_is_still_told_what_happened(table):
    offer, votes = ask_a_laurel(table, 2), table.votes()
    table.act(0, "enter", committee="a")
    assert table.state(2)["you"]["actions"] == []
    assert table.refusal(2, "withdraw", offer=offer) == ("illegal_action", "offer_lapsed")
    late = {"turn": 3, "to": table.seats[0], "give": [votes]}
    assert table.refusal(2, "make_offer", **late) == ("illegal_action", "motion_closed")
    assert table.refusal(2, "enter", committee="b") == ("not_your_turn", "not_your_turn")


@sqlite_only
def test_when_everyone_talks_at_once_every_laurel_is_accounted_for(table):
    rng, gains = Random(5), 0
    with table.players[0].watch(table.code) as log:
        for _ in range(25):
            listed = [table.state(position)["you"]["actions"] for position in range(3)]
            at_once(table, *((at, choose(actions, rng)) for at, actions in enumerate(listed) if actions))
            version = table.players[0].look(table.code)["version"]
            while log.version < version:
                for event in log.next("patch")["events"]:
                    if event["type"] == "advanced" and event["laurel"]:
                        gains += event["laurel"]["value"] + len(event["rewarded"])
            assert sum(table.laurels()) == gains
    assert gains


def choose(actions, rng):
    for kinds in (["advance"], ["accept", "withdraw"], ["make_offer"], ["name_motion"], ["enter"]):
        if some := [action for action in actions if action["type"] in kinds]:
            return rng.choice(some)
    return actions[0]


def test_bots_wait_for_a_person_who_is_asked_and_never_for_one_who_is_not(serve):
    person = serve().player("Livia")
    code, asked = started_table(person, bots=["easy", "normal"], game="quo-vadis"), 0
    with person.watch(code) as socket:
        while not socket.state["result"]:
            if 0 not in socket.state["turn"]:
                socket.next("patch")
                continue
            action = socket.state["you"]["actions"][0]
            asked += action["type"] == "decline_motion"
            assert socket.ask(command("act", action=action, seen=socket.version))["type"] == "ack"
    assert asked
