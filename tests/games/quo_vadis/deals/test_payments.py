from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.games.quo_vadis import GAME
from app.games.quo_vadis.model.actions import Accept, Advance, Withdraw
from app.games.quo_vadis.model.events import Paid, TokensMoved
from app.games.quo_vadis.model.terms import Debt, Pay, Support
from app.games.quo_vadis.rules.change import Exchange, cheapest, settle
from tests.games.quo_vadis.positions import BLACK, RED, RULES, WHITE, V, position

PURSES = st.lists(st.integers(1, 5), max_size=5)


def sums(tokens):
    return set(map(sum, chain.from_iterable(combinations(tokens, size) for size in range(len(tokens) + 1))))


@given(PURSES, PURSES, st.integers(1, 12))
def test_a_payment_overpays_as_little_as_any_exchange_of_tokens_could(payer, payee, laurels):
    assume(sum(payer) >= laurels)
    [exchange] = settle(
        [payer, payee], [(Debt(0, 1, laurels), Exchange(cheapest(tuple(payer), laurels), ()))]
    )
    possible = {given - change for given in sums(payer) for change in sums(payee)}
    assert exchange.cost == min(cost for cost in possible if cost >= laurels)


@pytest.mark.parametrize(
    ("payee", "afterwards"),
    [([1, 2], [[1, 2], [5]]), ([2], [[2], [5]]), ([], [[], [5]]), ([4], [[], [4, 5]])],
)
def test_change_comes_only_from_the_payees_own_tokens(payee, afterwards):
    table = position(purses={RED: [5], BLACK: payee})
    offer = table.offer(BLACK, RED, take=[Pay(2)])
    assert table.view(RED).private.worst_cases == {str(offer): 5}
    assert table.act(RED, Accept(offer)).purses[:2] == afterwards


def test_the_agreed_sum_is_public_and_the_tokens_are_known_to_the_two():
    table = position(purses={RED: [5], BLACK: [2]})
    table.deal(RED, BLACK, [Pay(2)])
    assert table.log[-2:] == [
        (Paid(RED, BLACK, 2), None),
        (TokensMoved(RED, BLACK, (5,), (2,)), (RED, BLACK)),
    ]


def test_a_vote_can_be_paid_out_of_the_paths_laurel_with_the_reward_as_change():
    table = position(d=[RED, BLACK]).motion("d-g")
    with table.refuses("cannot_pay"):
        table.offer(RED, WHITE, [Pay(1)])
    assert table.advance("d-g", table.buy(BLACK, Pay(2))).purses == [[1], [3], []]


@pytest.mark.parametrize(("payee", "cost"), [([], 4), ([2], 2), ([3], 1)])
def test_the_worst_case_counts_the_reward_as_change_and_tells_nothing_of_the_payees_purse(payee, cost):
    table = position(d=[RED, BLACK], laurels={"d-g": V}, purses={BLACK: payee}).motion("d-g")
    assert {ready.kind: ready.worst_case for ready in table.view(RED).private.ready}["one"] == 4
    deal = table.offer(BLACK, RED, [table.votes()], [Pay(1)])
    assert table.view(RED).private.worst_cases == {str(deal): 4}
    assert table.act(RED, Accept(deal)).view(RED).private.worst_cases == {str(deal): 4}
    assert RULES.preview(table.state, RED, Advance("d-g", (deal,))).worst_case == 4
    assert sum(table.advance("d-g", deal).purses[RED]) == 5 - cost


def test_the_worst_case_counts_on_no_reward_once_the_supply_has_run_out():
    table = position(d=[RED, BLACK], laurels={"d-g": V}, purses={WHITE: [1] * 18}).motion("d-g")
    deal = table.buy(BLACK, Pay(1))
    assert RULES.preview(table.state, RED, Advance("d-g", (deal,))).worst_case == 5
    assert table.advance("d-g", deal).purses[RED] == []


def test_two_voters_are_paid_so_that_the_mover_overpays_least_in_all():
    table = position(b=[RED, BLACK, WHITE], purses={RED: [1, 1]}).motion("b-i")
    table.advance("b-i", table.buy(BLACK, Pay(2)), table.buy(WHITE, Pay(1)))
    assert [sum(purse) for purse in table.purses] == [2, 3, 2]


def test_one_token_cannot_back_two_payments():
    table = position(b=[RED, BLACK, WHITE]).motion("b-i")
    table.buy(BLACK, Pay(1))
    ask = table.offer(WHITE, RED, [table.votes()], [Pay(1)])
    assert table.view(RED).private.worst_cases[str(ask)] is None
    with table.refuses("laurels_set_aside"):
        table.act(RED, Accept(ask))


def test_a_voter_can_offer_their_reward_only_if_it_is_certain():
    table = position(b=[RED, BLACK, WHITE], purses={RED: [1] * 16}).motion("b-i")
    table.advance("b-i", table.deal(BLACK, RED, [table.votes(), Pay(1)]), table.buy(WHITE))
    assert table.purses[BLACK] == []
    table = position(b=[RED, BLACK, WHITE], purses={RED: [1] * 17}).motion("b-i")
    with table.refuses("cannot_pay"):
        table.offer(BLACK, RED, [table.votes(), Pay(1)])


def test_what_is_offered_cannot_be_spent_until_the_offer_is_gone():
    table = position(purses={BLACK: [2]})
    first = table.offer(BLACK, RED, [Pay(2)])
    with table.refuses("laurels_set_aside"):
        table.offer(BLACK, WHITE, [Pay(2)])
    second = table.offer(BLACK, RED, [Pay(1)], replaces=first)
    table.act(BLACK, Withdraw(second)).deal(BLACK, WHITE, [Pay(2)])
    with table.refuses("offer_withdrawn"):
        table.act(RED, Accept(second))


def test_tokens_set_aside_are_not_given_as_change():
    table = position(purses={RED: [2], BLACK: [1]})
    offer = table.offer(BLACK, WHITE, [Pay(1)])
    table.deal(RED, BLACK, [Pay(1)])
    assert table.act(WHITE, Accept(offer)).purses == [[], [2], [1]]


def test_asking_for_more_than_someone_has_tells_the_asker_nothing():
    poor, rich = position(purses={WHITE: [5, 5]}), position(purses={BLACK: [5, 5]})
    for table in (poor, rich):
        table.offer(RED, BLACK, [Support()], [Pay(9)])
    assert (poor.view(RED), poor.log) == (rich.view(RED), rich.log)
    assert RULES.preview(rich.state, BLACK, Accept(0)).worst_case == 10
    with poor.refuses("cannot_pay"):
        poor.act(BLACK, Accept(0))


def test_a_bot_can_sample_a_rivals_payment_when_rewards_are_worth_as_much_as_a_laurel():
    table = position(d=[RED, BLACK, WHITE], purses={BLACK: [5]}).motion("d-g")
    table.offer(BLACK, RED, give=[Pay(5)])
    rewards = replace(GAME.components.rewards, value=2)
    rules = GAME.rules(replace(GAME.components, rewards=rewards))
    view = table.view(WHITE)
    assert rules.sample_state(view.public, view.private, Random(0)).purses[BLACK] == [5]
