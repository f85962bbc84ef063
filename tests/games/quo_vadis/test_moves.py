from collections import Counter

import pytest

from app.games.quo_vadis import GAME
from app.games.quo_vadis.model.actions import Advance, Enter, LeaveCaesar, MoveCaesar, NameMotion, Recall
from app.games.quo_vadis.model.state import PlacingCaesar
from app.games.quo_vadis.views.view import Prospect
from tests.games.quo_vadis.positions import BLACK, BLUE, II_WITH_CAESAR, III, RED, WHITE, position


def test_the_box_holds_what_the_rulebook_lists():
    box = GAME.components
    assert Counter(laurel.value for laurel in box.pile()) == {2: 14, 3: 15, 4: 9, 5: 6}
    assert len(box.pile()) + box.rewards.count == 62
    assert sum(committee.entry for committee in box.committees) == 4
    seats = {committee.id: committee.seats for committee in box.committees}
    assert all(path.space == (seats[path.start] > 1) for path in box.paths)
    assert sum(path.space for path in box.paths) == 10


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (BLACK, Enter("b"), "not_your_turn"),
        (BLACK, NameMotion("d-g"), "not_your_turn"),
        (RED, Enter("g"), "not_an_entry"),
        (RED, Enter("z"), "unknown_committee"),
        (RED, Enter("a"), "committee_full"),
        (RED, Advance("a-e"), "committee_full"),
        (RED, Advance("e-a"), "unknown_path"),
        (RED, Advance("a-i"), "unknown_path"),
        (RED, Advance("e-i"), "no_senator_there"),
        (RED, Advance("g-j"), "too_few_senators"),
        (RED, Advance("b-i"), "too_few_senators"),
        (RED, Advance("d-g"), "too_few_votes"),
        (RED, Advance("d-g", (0,)), "no_such_deal"),
        (RED, MoveCaesar("j-senate"), "caesar_there"),
        (RED, MoveCaesar("a-e"), "not_a_space"),
        (RED, LeaveCaesar(), "no_passing"),
        (RED, Recall("a"), "no_recall"),
        (RED, NameMotion("c-g"), "no_votes_needed"),
        (RED, NameMotion("i-m"), "nobody_to_ask"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(seat, action, reason):
    table = position(a=[RED], b=[RED, BLACK], c=[RED], d=[RED, BLACK], e=[BLACK], g=[RED], i=[RED, RED])
    with table.refuses(reason):
        table.act(seat, action)


def test_a_player_who_can_do_nothing_else_must_move_caesar():
    table = position(b=[RED] * 5, i=[BLACK] * 3, f=[BLACK], g=[RED], m=[RED], n=[RED])
    assert {type(action) for action in table.view(RED).actions} == {MoveCaesar}
    with table.refuses("no_senator_left"):
        table.act(RED, Enter("a"))


def test_each_vote_of_another_player_earns_a_one_and_own_votes_nothing():
    table = position(b=[RED, BLACK, BLACK]).motion("b-i")
    assert table.advance("b-i", table.buy(BLACK, votes=2)).purses == [[3], [1, 1], []]
    table = position(b=[RED, RED, BLACK]).motion("b-i")
    assert table.advance("b-i", table.buy(BLACK)).purses == [[3], [1], []]


def test_the_last_reward_goes_to_the_first_voter_after_the_mover():
    table = position(seats=4, mover=WHITE, b=[WHITE, RED, BLUE], purses={BLACK: [1] * 17}).motion("b-i")
    table.advance("b-i", table.buy(RED), table.buy(BLUE))
    assert (table.purses[BLUE], table.purses[RED], table.state.rewards) == ([1], [], 0)


def test_caesars_path_needs_no_votes_and_gives_no_laurels():
    table = position(d=[RED, BLACK], caesar="d-g", laurels={"d-g": II_WITH_CAESAR})
    with table.refuses("too_few_votes"):
        table.advance("d-h")
    table.advance("d-g")
    assert (table.purses, table.state.spaces["d-g"], table.turn) == ([[], [], []], II_WITH_CAESAR, [BLACK])


@pytest.mark.parametrize(("choice", "caesar"), [(MoveCaesar("i-m"), "i-m"), (LeaveCaesar(), "j-senate")])
def test_a_two_with_caesar_lets_the_mover_move_him_too_if_they_wish(choice, caesar):
    table = position(d=[RED, RED], laurels={"d-g": II_WITH_CAESAR}).advance("d-g")
    assert table.state.phase == PlacingCaesar(RED)
    with table.refuses("caesar_first"):
        table.act(RED, Enter("a"))
    table.act(RED, choice)
    assert (table.state.caesar, table.turn, table.state.idle_turns) == (caesar, [BLACK], 0)


def test_once_the_face_down_laurels_run_out_a_space_stays_empty_and_is_still_one_for_caesar():
    table = position(d=[RED, RED, RED])
    table.purses[WHITE] += [laurel.value for laurel in table.state.pile]
    table.state.pile.clear()
    table.advance("d-g")
    assert table.state.spaces["d-g"] is None
    table.act(BLACK, MoveCaesar("d-g")).idle().advance("d-g")
    assert table.purses[RED] == [3]


def test_the_mover_is_shown_where_each_senator_can_go_and_whose_votes_it_needs():
    table = position(a=[RED], b=[RED, WHITE, RED, BLACK], f=[BLACK])
    assert table.view(RED).private.prospects == {
        "a-e": Prospect(votes=0, missing=0, voters=[], obstacle=None, laurel=None),
        "b-i": Prospect(votes=2, missing=1, voters=[BLACK, WHITE], obstacle=None, laurel=III),
        "b-f": Prospect(votes=2, missing=1, voters=[BLACK, WHITE], obstacle="committee_full", laurel=III),
    }


def test_the_mover_is_shown_that_the_path_under_caesar_wins_nothing():
    view = position(b=[RED], caesar="b-i").view(RED)
    assert (view.public.spaces["b-i"], view.private.prospects["b-i"].laurel) == (III, None)
