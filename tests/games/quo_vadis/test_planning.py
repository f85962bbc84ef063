import pytest

from app.games.quo_vadis.model.actions import Accept, MakeOffer, NameMotion
from app.games.quo_vadis.model.terms import Pay, Support, Votes, Word
from app.games.quo_vadis.planning import RefuseVotes, SellVotes
from tests.games.quo_vadis.positions import BLACK, RED, WHITE, position
from tests.rig.planning_table import PlanningTable


def standing(*orders):
    table = position(d=[RED, BLACK], m=[RED, BLACK], purses={RED: [1, 1, 3]})
    offline = PlanningTable.at("quo-vadis", 3, table.state)
    offline.plan(BLACK, *orders)
    return offline


def offer(offline, seat, to, give, take=()):
    offline.act(seat, MakeOffer(offline.state["talks"]["turn"], to, give, take))


def played(offline):
    return [action["type"] for _, action in offline.played]


def test_a_price_is_asked_once_for_each_motion():
    offline = standing(SellVotes(RED, 2), RefuseVotes(WHITE))
    for path in ("d-g", "d-h"):
        offline.act(RED, NameMotion(path))
    assert [(action["to"], action["take"]) for _, action in offline.played] == [
        (RED, [{"type": "pay", "laurels": 2}])
    ] * 2


@pytest.mark.parametrize(
    ("order", "path", "answer"),
    [
        (RefuseVotes(RED), "d-g", ["decline_motion"]),
        (RefuseVotes(WHITE), "d-g", []),
        (SellVotes(RED, 1), "m-senate", []),
        (SellVotes(RED, 1, senate=True), "m-senate", ["make_offer"]),
    ],
)
def test_an_order_holds_for_its_rival_and_for_the_senate_only_if_it_says_so(order, path, answer):
    offline = standing(order)
    offline.act(RED, NameMotion(path))
    assert played(offline) == answer


@pytest.mark.parametrize(
    ("bid", "answer"), [(Pay(2), ["accept"]), (Pay(1), ["make_offer"]), (Word("Anything you like"), [])]
)
def test_a_bid_is_taken_if_it_meets_the_price_and_left_to_the_player_if_it_holds_more(bid, answer):
    offline = standing(SellVotes(RED, 2))
    offline.act(RED, NameMotion("d-g"))
    offer(offline, RED, BLACK, (bid,), (Votes(0, 1),))
    assert played(offline)[1:] == answer


def test_an_order_that_names_the_player_themselves_does_nothing():
    offline = standing()
    offline.act(RED, NameMotion("d-g"))
    offline.plan(RED, SellVotes(RED, 1))
    assert played(offline) == []


def test_a_refusal_lapses_when_the_rival_accepts_a_promise_of_support():
    offline = standing(RefuseVotes(RED))
    offer(offline, BLACK, RED, (Support(),))
    offline.act(RED, Accept(0))
    offline.act(RED, NameMotion("d-g"))
    assert (played(offline), offline.lapses(BLACK)) == ([], {"votes": "changed"})
