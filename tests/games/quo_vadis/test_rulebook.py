"""The rulebook's examples. In its sample deals, Black lets Red out of a committee of three."""

import pytest

from app.games.quo_vadis.model.actions import Enter, MoveCaesar
from app.games.quo_vadis.model.state import Promise
from app.games.quo_vadis.model.terms import CaesarOn, NoSupport, Pay, Support
from tests.games.quo_vadis.positions import BLACK, BLUE, II_WITH_CAESAR, RED, WHITE, V, position


def test_red_leaves_a_committee_of_one_freely():
    assert position(a=[RED]).advance("a-e").state.committees["e"] == [RED]


@pytest.mark.parametrize("voter", [BLACK, RED])
def test_blue_needs_black_or_red_to_leave_a_committee_of_three(voter):
    table = position(seats=4, mover=BLUE, d=[BLUE, BLACK, RED])
    with table.refuses("too_few_votes"):
        table.advance("d-g")
    table.advance("d-g", table.motion("d-g").buy(voter))
    assert table.state.seated("g") == [BLUE]


def test_black_with_two_more_of_his_own_needs_nobody_to_leave_a_committee_of_five():
    table = position(mover=BLACK, b=[BLACK, RED, BLACK, BLACK]).advance("b-i")
    assert table.purses == [[], [3], []]


def test_blue_takes_the_three_its_space_is_refilled_and_red_gets_a_one():
    table = position(seats=4, mover=BLUE, d=[BLUE, RED]).motion("d-g")
    face_down = len(table.state.pile)
    table.advance("d-g", table.buy(RED))
    assert (table.purses[BLUE], table.purses[RED]) == ([3], [1])
    assert table.state.spaces["d-g"]
    assert len(table.state.pile) == face_down - 1


def test_a_vote_for_the_promise_of_a_later_one():
    table = position(d=[RED, BLACK]).motion("d-g")
    table.advance("d-g", table.buy(BLACK, Support()))
    assert table.state.promises == [Promise(RED, BLACK, Support(), "open")]
    assert table.purses == [[3], [1], []]


def test_a_vote_for_a_laurel_on_top_of_the_reward():
    table = position(d=[RED, BLACK], purses={RED: [1]}).motion("d-g")
    table.advance("d-g", table.buy(BLACK, Pay(1)))
    assert table.purses == [[3], [1, 1], []]


def test_a_vote_for_caesar_where_the_voter_wants_him():
    table = position(d=[RED, BLACK], laurels={"d-g": II_WITH_CAESAR}).motion("d-g")
    table.advance("d-g", table.buy(BLACK, CaesarOn("d-h", will=True)))
    assert (table.state.caesar, table.turn) == ("d-h", [BLACK])


def test_a_vote_for_a_package_of_two_promises_and_a_laurel():
    table = position(d=[RED, BLACK], laurels={"d-g": V}, purses={RED: [1]}).motion("d-g")
    table.advance("d-g", table.buy(BLACK, Support(), NoSupport(WHITE), Pay(1)))
    assert [promise.pledge for promise in table.state.promises] == [Support(), NoSupport(WHITE)]
    assert table.purses == [[5], [1, 1], []]


def test_a_three_and_the_reward_are_split_evenly():
    table = position(d=[RED, BLACK], purses={RED: [1]}).motion("d-g")
    [half] = [ready for ready in table.view(BLACK).private.ready if ready.kind == "half"]
    table.advance("d-g", table.deal(BLACK, RED, half.offer.give, half.offer.take))
    assert [sum(purse) for purse in table.purses] == [1 + 2, 2, 0]


def test_a_laurel_for_not_putting_caesar_on_a_space():
    table = position(d=[BLACK, BLACK], purses={BLACK: [1]})
    table.deal(RED, BLACK, give=[CaesarOn("d-g", will=False)], take=[Pay(1)])
    assert table.purses == [[1], [], []]
    with table.refuses("bound_by_deal"):
        table.act(RED, MoveCaesar("d-g"))
    table.act(RED, MoveCaesar("d-h"))


def test_a_vote_for_nothing_but_the_seat_that_it_frees():
    table = position(d=[RED, BLACK, WHITE]).motion("d-g")
    table.advance("d-g", table.deal(RED, BLACK, take=[table.votes()]))
    table.act(BLACK, Enter("d"))
    assert table.state.committees["d"] == [BLACK, BLACK, WHITE]
