"""Motions, offers and the terms that bind."""

import pytest

from app.games.quo_vadis.model.actions import (
    Accept,
    Advance,
    Decline,
    DeclineMotion,
    DropMotion,
    Enter,
    LeaveCaesar,
    MakeOffer,
    MoveCaesar,
    Withdraw,
)
from app.games.quo_vadis.model.terms import (
    Advancing,
    CaesarOn,
    Entering,
    NoSupport,
    Pay,
    Support,
    Votes,
    Withhold,
    Word,
)
from tests.games.quo_vadis.positions import BLACK, BLUE, II_WITH_CAESAR, RED, WHITE, position


@pytest.fixture
def table():
    """Red asks for one vote, which Black or White can give."""
    purses = {RED: [1, 1, 2], BLACK: [1, 2], BLUE: [1, 1]}
    return position(seats=4, d=[RED, BLACK, WHITE], a=[RED], purses=purses).motion("d-g")


def test_those_asked_are_in_turn_until_they_offer_or_decline(table):
    assert table.turn == [RED, BLACK, WHITE]
    table.offer(BLACK, RED, [table.votes()])
    table.act(WHITE, DeclineMotion(0))
    assert table.turn == [RED]
    with table.refuses("not_asked"):
        table.act(BLUE, DeclineMotion(0))


def test_the_movers_counter_asks_the_voter_again(table):
    ask = table.offer(BLACK, RED, [table.votes()], [Pay(2)])
    bid = table.offer(RED, BLACK, [Pay(1)], [table.votes()], replaces=ask)
    assert ([offer.id for offer in table.state.talks.offers], table.turn) == ([bid], [RED, WHITE, BLACK])
    assert table.act(BLACK, Decline(bid)).turn == [RED, WHITE]


def test_the_mover_never_has_to_wait(table):
    table.advance("d-g", table.buy(BLACK))
    assert table.turn == [BLACK]


def test_a_failed_motion_does_not_end_the_turn_and_can_be_named_once_more(table):
    with table.refuses("motion_open"):
        table.motion("d-g")
    table.act(RED, DropMotion(0)).motion("d-g").motion("d-h")
    with table.refuses("motion_spent"):
        table.motion("d-g")
    assert table.act(RED, Enter("b")).turn == [BLACK]


def test_a_player_makes_at_most_ten_offers_a_turn(table):
    for _ in range(10):
        table.offer(BLACK, RED, [table.votes()])
    with table.refuses("too_many_offers"):
        table.offer(BLACK, RED, [table.votes()])
    assert table.view(BLACK).private.ready == []


@pytest.mark.parametrize(
    ("reason", "meanwhile"),
    [
        ("offer_accepted", lambda table: table.act(RED, Accept(0))),
        ("offer_declined", lambda table: table.act(RED, Decline(0))),
        ("offer_withdrawn", lambda table: table.act(BLACK, Withdraw(0))),
        ("offer_countered", lambda table: table.offer(RED, BLACK, take=[table.votes()], replaces=0)),
        ("offer_lapsed", lambda table: table.act(RED, DropMotion(0)).motion("d-g")),
        ("offer_lapsed", lambda table: table.idle(4)),
        ("offer_overtaken", lambda table: table.deal(BLUE, BLACK, [Pay(1)], [Withhold()])),
    ],
)
def test_a_late_click_is_told_what_happened_to_its_offer(table, reason, meanwhile):
    table.offer(BLACK, RED, [table.votes()], [Pay(1)])
    meanwhile(table)
    for seat, late in [(RED, Accept(0)), (RED, Decline(0)), (BLACK, Withdraw(0))]:
        with table.refuses(reason):
            table.act(seat, late)
    with table.refuses(reason):
        table.offer(RED, BLACK, [Pay(1)], replaces=0)


def test_a_late_click_cannot_land_on_the_next_motion_or_turn(table):
    table.act(RED, DropMotion(0)).motion("d-g")
    for seat, late in [
        (BLACK, MakeOffer(0, RED, (Votes(0, 1),))),
        (BLACK, DeclineMotion(0)),
        (RED, DropMotion(0)),
    ]:
        with table.refuses("motion_closed"):
            table.act(seat, late)
    with table.idle().refuses("turn_over"):
        table.act(BLUE, MakeOffer(0, WHITE, (Pay(1),)))


def test_only_its_two_parties_can_answer_an_offer(table):
    table.offer(BLACK, RED, [table.votes()])
    for seat, action in [(BLACK, Accept(0)), (WHITE, Decline(0)), (RED, Withdraw(0))]:
        with table.refuses("not_your_offer"):
            table.act(seat, action)
    with table.refuses("not_your_offer"):
        table.offer(WHITE, RED, [table.votes()], replaces=0)


@pytest.mark.parametrize(
    ("seat", "to", "give", "take", "reason"),
    [
        (RED, RED, [Pay(1)], [], "no_such_partner"),
        (RED, 4, [Pay(1)], [], "no_such_partner"),
        (RED, BLACK, [], [], "empty_offer"),
        (RED, BLACK, [Support(), Support()], [], "term_twice"),
        (RED, BLACK, [Pay(1)], [Pay(2)], "two_payments"),
        (RED, BLACK, [Votes(0, 1)], [], "own_votes"),
        (RED, BLACK, [Withhold()], [], "own_votes"),
        (RED, BLACK, [], [Votes(7, 1)], "unknown_motion"),
        (RED, BLUE, [], [Votes(0, 1)], "no_such_votes"),
        (BLACK, WHITE, [Votes(0, 1)], [Votes(0, 1)], "too_many_votes"),
        (BLACK, WHITE, [Pay(1)], [CaesarOn("i-m", will=True)], "mover_only"),
        (BLACK, RED, [Votes(0, 1)], [CaesarOn("i-m", will=True)], "no_caesar_laurel"),
        (BLACK, RED, [Votes(0, 1)], [Advancing("d-g", will=True)], "needs_own_deal"),
        (BLACK, RED, [], [Advancing("d-g", will=True)], "no_move_left"),
        (BLACK, RED, [], [Entering("a", will=True)], "no_move_left"),
        (BLACK, RED, [], [Entering("b", will=True), CaesarOn("i-m", will=True)], "no_move_left"),
        (BLACK, RED, [], [Entering("j", will=False)], "not_an_entry"),
        (BLACK, RED, [], [CaesarOn("j-senate", will=True)], "caesar_there"),
        (BLACK, RED, [NoSupport(RED)], [], "no_third_player"),
        (BLACK, RED, [NoSupport(4)], [], "no_third_player"),
        (BLACK, RED, [Word("one\ntwo")], [], "promise_control"),
        (BLACK, RED, [Word("\u202eevil")], [], "promise_control"),
        (BLACK, RED, [Word(" ")], [], "promise_empty"),
        (BLACK, RED, [Word("x" * 121)], [], "promise_too_long"),
    ],
)
def test_terms_that_make_no_deal_are_refused_with_their_reason(table, seat, to, give, take, reason):
    with table.refuses(reason):
        table.offer(seat, to, give, take)


def test_with_two_voters_nobody_is_paid_unless_the_move_is_made():
    table = position(b=[RED, BLACK, WHITE], purses={RED: [1, 1]}).motion("b-i")
    first = table.buy(BLACK, Pay(1), Support())
    with table.refuses("too_few_votes"):
        table.advance("b-i", first)
    with table.refuses("no_such_deal"):
        table.advance("b-i", first, first)
    table.act(WHITE, DeclineMotion(0)).act(RED, Enter("a"))
    assert (table.purses, table.state.promises) == ([[1, 1], [], []], [])


def test_the_mover_picks_among_surplus_offers_and_only_that_voter_is_rewarded(table):
    table.offer(BLACK, RED, [table.votes()], [Pay(2)])
    cheap = table.buy(WHITE, Pay(1))
    with table.refuses("no_such_deal"):
        table.advance("d-h", cheap)
    assert table.advance("d-g", cheap).purses[:3] == [[1, 2, 3], [1, 2], [1, 1]]


def test_a_move_takes_no_more_votes_than_it_needs(table):
    gifts = [table.deal(BLUE, voter, [Pay(1)], [table.votes()]) for voter in (BLACK, WHITE)]
    with table.refuses("too_many_votes"):
        table.advance("d-g", *gifts)


def test_the_mover_may_buy_a_vote_where_their_own_would_do():
    table = position(d=[RED, RED, BLACK]).motion("d-g")
    assert table.advance("d-g", table.buy(BLACK)).purses[BLACK] == [1]


def test_a_deal_binds_the_voter_until_the_motion_is_dropped():
    table = position(seats=4, b=[RED, BLACK, WHITE], purses={BLUE: [1]}).motion("b-i")
    table.buy(BLACK)
    for term in (Withhold(), table.votes()):
        with table.refuses("contradicts_deal"):
            table.offer(BLUE, BLACK, [Pay(1)], [term])
    table.act(RED, DropMotion(0)).deal(BLUE, BLACK, [Pay(1)], [Withhold()])


def test_an_onlooker_can_pay_for_someone_elses_vote(table):
    deal = table.deal(BLUE, WHITE, [Pay(1)], [table.votes()])
    assert table.purses[WHITE] == []
    table.advance("d-g", deal)
    assert (table.purses[WHITE], table.purses[BLUE]) == ([1, 1], [1])


def test_withheld_votes_are_paid_at_once_and_stay_withheld_for_the_turn(table):
    table.deal(BLUE, WHITE, [Pay(1)], [Withhold()])
    assert (table.purses[WHITE], table.turn) == ([1], [RED, BLACK])
    assert table.motion("d-h").turn == [RED, BLACK]
    with table.refuses("contradicts_deal"):
        table.offer(WHITE, RED, [table.votes()])
    assert table.idle().motion("d-g").turn == [BLACK, WHITE, RED]


@pytest.mark.parametrize(
    ("duty", "only"),
    [
        (Entering("c", will=True), Enter("c")),
        (Advancing("a-e", will=True), Advance("a-e")),
        (CaesarOn("i-m", will=True), MoveCaesar("i-m")),
    ],
)
def test_a_mover_who_has_agreed_to_a_move_can_make_no_other(table, duty, only):
    table.deal(BLUE, RED, [Pay(1)], [duty])
    assert (table.view(RED).actions, table.state.talks.motion) == ([only], None)
    with table.refuses("contradicts_deal"):
        table.offer(BLACK, RED, take=[Entering("b", will=True)])


def test_a_move_that_was_ruled_out_can_be_neither_made_nor_asked_for(table):
    table.deal(BLUE, RED, take=[Advancing("d-h", will=False), Entering("b", will=False)])
    assert table.state.talks.motion
    with table.refuses("bound_by_deal"):
        table.motion("d-h")
    with table.refuses("bound_by_deal"):
        table.act(RED, Enter("b"))


def test_deals_about_caesar_also_bind_the_move_that_a_two_with_caesar_gives():
    table = position(d=[RED, RED], laurels={"d-g": II_WITH_CAESAR})
    table.deal(BLACK, RED, take=[CaesarOn("i-m", will=False)])
    with table.advance("d-g").refuses("bound_by_deal"):
        table.act(RED, MoveCaesar("i-m"))
    table.deal(WHITE, RED, take=[CaesarOn("b-f", will=True)])
    with table.refuses("bound_by_deal"):
        table.act(RED, LeaveCaesar())

    table = position(d=[RED, RED], laurels={"d-g": II_WITH_CAESAR})
    table.deal(BLACK, RED, take=[CaesarOn("i-m", will=True)])
    assert table.view(RED).actions == [Advance("d-g"), MoveCaesar("i-m")]
    assert table.advance("d-g").state.caesar == "i-m"


def test_two_voters_cannot_both_choose_caesars_place():
    table = position(b=[RED, BLACK, WHITE], laurels={"b-i": II_WITH_CAESAR}).motion("b-i")
    table.buy(BLACK, CaesarOn("i-m", will=True))
    with table.refuses("contradicts_deal"):
        table.buy(WHITE, CaesarOn("g-j", will=True))
    with table.refuses("contradicts_deal"):
        table.offer(WHITE, RED, take=[CaesarOn("i-m", will=False)])
