"""A deal for votes that can be settled this turn binds the mover too."""

from random import Random

import msgspec
import pytest

from app.bots.budget import Budget
from app.bots.coach import Coach
from app.bots.search import Search
from app.engine import plain
from app.games.quo_vadis import GAME
from app.games.quo_vadis.model.actions import (
    Accept,
    Advance,
    DeclineMotion,
    DropMotion,
    Enter,
    MoveCaesar,
    NameMotion,
)
from app.games.quo_vadis.model.state import State
from app.games.quo_vadis.model.terms import Advancing, CaesarOn, Entering, Offer, Pay, Support
from tests.games.quo_vadis.positions import BLACK, BLUE, II_WITH_CAESAR, RED, RULES, WHITE, position


def hinted(rules, view, rng):
    return Coach(Search(GAME, rules)).hint(view, rng, Budget(samples=2)).action


def hard(rules, view, rng):
    return Search(GAME, rules).choose(view, rng, Budget(samples=2))


BOTS = pytest.mark.parametrize("bot", [*GAME.policies.values(), hard, hinted])


@pytest.fixture
def bound():
    """Red has agreed to pay Black 2 for the one vote that the move takes."""
    table = position(seats=4, d=[RED, BLACK, WHITE], a=[RED], purses={RED: [2], BLUE: [1]}).motion("d-g")
    table.buy(BLACK, Pay(2))
    return table


@pytest.fixture
def halfway():
    """Red has agreed to pay Black 2 for one of the two votes that the move takes."""
    table = position(seats=4, b=[RED, BLACK, WHITE, WHITE], purses={RED: [2], BLUE: [1]}).motion("b-i")
    table.buy(BLACK, Pay(2))
    return table


def test_a_mover_with_the_votes_makes_that_move_and_pays_for_them(bound):
    view = bound.view(RED)
    assert (view.actions, bound.turn, view.public.bound) == ([Advance("d-g", (0,))], [RED], True)
    assert {path: prospect.obstacle for path, prospect in view.private.prospects.items()} == {
        "a-e": "bound_to_move",
        "d-g": None,
        "d-h": "bound_to_move",
    }
    assert bound.advance("d-g", 0).purses[:2] == [[3], [1, 2]]


@pytest.mark.parametrize(
    "way_out", [DropMotion(0), NameMotion("d-h"), Enter("b"), Advance("a-e"), MoveCaesar("d-g")], ids=repr
)
def test_they_cannot_walk_away(bound, way_out):
    with bound.refuses("bound_to_move"):
        bound.act(RED, way_out)


@pytest.mark.parametrize(
    "duty", [Advancing("d-g", will=False), Entering("b", will=True), CaesarOn("i-m", will=True)], ids=repr
)
def test_no_side_deal_can_rule_the_move_out(bound, duty):
    with bound.refuses("contradicts_deal"):
        bound.offer(BLUE, RED, [Pay(1)], [duty])


def test_an_earlier_offer_that_would_rule_the_move_out_or_replace_the_votes_is_overtaken():
    table = position(d=[RED, BLACK, WHITE]).motion("d-g")
    earlier = [
        table.offer(WHITE, RED, take=[Advancing("d-g", will=False)]),
        table.offer(WHITE, RED, [table.votes()]),
    ]
    table.buy(BLACK, Pay(2))
    assert [table.state.fates[offer] for offer in earlier] == ["overtaken"] * 2


def test_a_later_free_vote_cannot_replace_the_one_agreed_on(bound):
    with bound.refuses("votes_agreed"):
        bound.offer(WHITE, RED, [bound.votes()])
    gift = bound.deal(BLUE, WHITE, [Pay(1)], [bound.votes()])
    with bound.refuses("deal_left_out"):
        bound.advance("d-g", gift)


def test_their_own_senators_cannot_replace_it_either():
    table = position(d=[RED, RED, BLACK]).motion("d-g")
    deal = table.buy(BLACK, Pay(1))
    with table.refuses("deal_left_out"):
        table.advance("d-g")
    assert table.view(RED).actions == [Advance("d-g", (deal,))]


def test_own_senators_count_towards_the_votes_that_bind():
    table = position(b=[RED, RED, BLACK, WHITE]).motion("b-i")
    bids = [table.offer(RED, voter, [Support()], [table.votes()]) for voter in (BLACK, WHITE)]
    table.act(BLACK, Accept(bids[0]))
    assert (table.view(RED).actions, table.turn) == ([Advance("b-i", (bids[0],))], [RED])
    with table.refuses("offer_overtaken"):
        table.act(WHITE, Accept(bids[1]))


def test_a_bound_mover_may_still_strike_deals_that_the_move_keeps():
    table = position(b=[RED, RED, BLACK, WHITE], laurels={"b-i": II_WITH_CAESAR}).motion("b-i")
    deals = table.buy(BLACK), table.buy(WHITE)
    table.deal(WHITE, RED, take=[Advancing("b-i", will=True), CaesarOn("g-j", will=True)])
    assert table.view(RED).actions == [Advance("b-i", deals)]
    assert table.advance("b-i", *deals).state.caesar == "g-j"


def test_a_deal_between_others_does_not_bind_the_mover():
    table = position(seats=4, d=[RED, BLACK, WHITE], purses={BLUE: [1]}).motion("d-g")
    gift = table.deal(BLUE, WHITE, [Pay(1)], [table.votes()])
    assert {Advance("d-g", (gift,)), DropMotion(0), Enter("a")} <= set(table.view(RED).actions)
    table.act(RED, DropMotion(0)).motion("d-g")


def test_but_its_votes_can_make_the_movers_own_deal_one_that_can_be_settled(halfway):
    gift = halfway.deal(BLUE, WHITE, [Pay(1)], [halfway.votes()])
    assert halfway.view(RED).actions == [Advance("b-i", (0, gift))]


def test_votes_that_cannot_join_the_movers_deal_are_not_counted(halfway):
    gift = halfway.deal(BLUE, WHITE, [Pay(1)], [halfway.votes(2)])
    assert (halfway.view(RED).public.votes_missing, halfway.view(RED).public.bound) == (1, False)
    with halfway.refuses("deal_left_out"):
        halfway.advance("b-i", gift)


def test_with_only_some_of_the_votes_the_mover_may_give_up_and_nobody_is_paid(halfway):
    assert halfway.act(RED, Enter("a")).purses[:2] == [[2], []]


def test_with_only_some_of_the_votes_only_the_rest_can_be_bought(halfway):
    with halfway.refuses("votes_agreed"):
        halfway.offer(WHITE, RED, [halfway.votes(2)])
    rest = halfway.buy(WHITE)
    assert halfway.view(RED).actions == [Advance("b-i", (0, rest))]


@pytest.mark.parametrize("leaving", [DropMotion(0), NameMotion("b-f")], ids=repr)
def test_a_motion_given_up_after_a_deal_cannot_be_named_again_that_turn(halfway, leaving):
    halfway.act(RED, leaving)
    assert halfway.view(RED).private.prospects["b-i"].obstacle == "motion_given_up"
    with halfway.refuses("motion_given_up"):
        halfway.motion("b-i")
    halfway.idle(4).motion("b-i")


def test_whoever_offered_more_votes_than_are_left_to_buy_is_asked_again():
    table = position(b=[RED, BLACK, WHITE, WHITE]).motion("b-i")
    table.offer(WHITE, RED, [table.votes(2)])
    table.buy(BLACK)
    assert (table.turn, table.state.talks.offers) == ([RED, WHITE], [])
    assert DeclineMotion(0) in table.view(WHITE).actions


@BOTS
def test_every_bot_answers_a_side_deal_while_bound_and_then_moves(bound, bot):
    offer = bound.offer(BLUE, RED, [Pay(1)], [Advancing("d-g", will=True)])
    assert bot(RULES, bound.view(RED), Random(0)) == Accept(offer)
    assert bot(RULES, bound.act(RED, Accept(offer)).view(RED), Random(0)) == Advance("d-g", (0,))


def saved_under_the_first_rules(table, *deals):
    """Those let a mover accept any number of deals. Each is its voter, their votes, and what Red gives."""
    for voter, votes, price in deals:
        deal = Offer(len(table.state.fates), voter, RED, (table.votes(votes),), price)
        table.state.talks.motion.deals.append(deal)
        table.state.fates.append("accepted")
    saved = plain(table.state)
    del saved["talks"]["given_up"]
    table.state = msgspec.convert(GAME.upgrades[0].state(saved), State)
    return table


@BOTS
@pytest.mark.parametrize(
    ("senators", "deals", "moves"),
    [
        ([RED, BLACK, WHITE, BLUE], [(BLACK, 1), (WHITE, 1), (BLUE, 1)], [(0, 1), (0, 2), (1, 2)]),
        ([RED, BLACK, WHITE, WHITE], [(BLACK, 1), (WHITE, 2)], [(1,)]),
        ([RED, RED, BLACK, WHITE, WHITE], [(BLACK, 1), (WHITE, 2)], [(0,), (1,)]),
    ],
)
def test_a_game_saved_with_surplus_deals_goes_on_with_any_that_fit(bot, senators, deals, moves):
    table = position(seats=4, b=senators).motion("b-i")
    saved_under_the_first_rules(table, *((*deal, (Support(),)) for deal in deals))
    assert table.view(RED).actions == [Advance("b-i", used) for used in moves]
    while table.state.mover == RED:
        seat = GAME.bot_turn(RULES, table.state)[0]
        table.act(seat, bot(RULES, table.view(seat), Random(0)))
    assert table.state.seated("i") == [RED]


def test_a_game_saved_with_deals_that_contradict_each_other_goes_on_with_either():
    table = position(d=[RED, BLACK, WHITE], laurels={"d-g": II_WITH_CAESAR}).motion("d-g")
    places = (BLACK, 1, (CaesarOn("i-m", will=True),)), (WHITE, 1, (CaesarOn("g-j", will=True),))
    saved_under_the_first_rules(table, *places)
    assert table.view(RED).actions == [Advance("d-g", (0,)), Advance("d-g", (1,))]
    assert table.advance("d-g", 1).state.caesar == "g-j"
