"""The rulebook's examples."""

import pytest

from app.games.alea_iacta_est.model.actions import Place
from app.games.alea_iacta_est.rules.scoring import Points
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    FORUM,
    RULES,
    SENATE,
    TEMPLE,
    A,
    B,
    C,
    D,
    Position,
    dice,
    holdings,
)


def test_each_visit_to_the_temple_takes_one_more_die_and_a_higher_sum():
    table = Position().place(A, TEMPLE, 5).place(B, TEMPLE, 36)
    assert [len(player.drawn) for player in table.players] == [1, 2, 0, 0]
    for wrong, reason in [(6, "temple_count"), (456, "temple_count"), (13, "temple_sum")]:
        with table.refuses(reason):
            table.place(A, TEMPLE, wrong)
    table.place(A, TEMPLE, 14)
    assert table.lying(TEMPLE) == [(A, 145), (B, 36)]
    assert len(table.players[A].drawn) == 3


def test_no_two_straights_are_alike():
    table = Position().place(C, SENATE, 345)
    with table.refuses("straight_taken"):
        table.place(A, SENATE, 345)
    table.place(A, SENATE, 456).place(B, SENATE, 3456).place(C, SENATE, 2)
    assert table.lying(SENATE) == [(B, 3456), (C, 2345), (A, 456)]


def test_a_straight_may_not_grow_into_one_that_lies_there():
    table = Position().place(C, SENATE, 345).place(A, SENATE, 2345)
    with table.refuses("straight_taken"):
        table.place(C, SENATE, 2)


@pytest.fixture
def fours():
    return Position().place(D, CASTRUM, 444).place(A, CASTRUM, 44)


@pytest.mark.parametrize(
    ("placed", "lying"),
    [(4, [(D, 4444), (A, 44)]), (44, [(D, 44444), (A, 44)]), (55, [(D, 444), (D, 55), (A, 44)])],
)
def test_darius_may_add_to_his_fours_or_start_fives(fours, placed, lying):
    assert fours.roll(D, 4455).act(D, Place(CASTRUM, dice(placed))).lying(CASTRUM) == lying


def test_darius_may_not_do_both(fours):
    with fours.refuses("not_a_set"):
        fours.place(D, CASTRUM, 4455)


def test_antonius_may_pass_darius_but_not_draw_level(fours):
    with fours.refuses("set_taken"):
        fours.place(A, CASTRUM, 4)
    assert fours.place(A, CASTRUM, 44).lying(CASTRUM) == [(A, 4444), (D, 444)]


@pytest.fixture
def forum():
    table = Position()
    for seat, face in [(D, 3), (A, 3), (C, 2), (A, 1), (C, 1)]:
        table.place(seat, FORUM, face)
    return table


def test_a_pair_pushes_an_older_die_out_of_the_forum(forum):
    forum.place(B, FORUM, 23)
    assert forum.lying(FORUM) == [(C, 1), (A, 1), (B, 2), (C, 2), (B, 3), (A, 3)]
    assert [player.in_latrine for player in forum.players] == [0, 0, 0, 1]


def test_a_one_may_not_take_along_a_four_that_finds_no_column(forum):
    with forum.refuses("no_column"):
        forum.place(B, FORUM, 14)
    assert forum.place(B, FORUM, 4).lying(FORUM)[-1] == (B, 4)


@pytest.mark.parametrize(
    ("building", "better", "worse"),
    [(SENATE, 2345, 1234), (SENATE, 456, 345), (CASTRUM, 555, 333), (CASTRUM, 66, 55), (CASTRUM, 111, 66)],
)
def test_more_dice_and_then_higher_numbers_rank_first(building, better, worse):
    for first, second in [(better, worse), (worse, better)]:
        table = Position().place(A, building, first).place(B, building, second)
        assert [lying for _, lying in table.lying(building)] == [better, worse]


def test_the_final_score_of_antonius():
    """The example's Senate points depend on cards that are lost. Here a border province houses one man."""
    sheet = RULES.scorer.sheet(
        holdings(
            provinces="germania3 hispania4 joker0 gallia1",
            patricians="germania-woman3 germania-man1 hispania-woman3 hispania-man3 britannia-woman2 "
            "britannia-man1 aegyptus-man2 aegyptus-man1 germania-woman1 hispania-woman1",
            cards="creta",
            fortuna=(1, 2, 3),
            chips=5,
        )
    )
    assert sheet.points == Points(provinces=7, patricians=15, senate=1, fortuna=6, chips=2)
    assert len(sheet.unhoused) == 3
