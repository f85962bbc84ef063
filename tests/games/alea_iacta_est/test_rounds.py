from collections import Counter
from random import Random

import pytest

from app.engine import Context, FastChance
from app.games.alea_iacta_est.model import events
from app.games.alea_iacta_est.model.actions import Place, TakeCard, TakePatrician, TakeProvince
from app.games.alea_iacta_est.model.state import (
    ChoosingCard,
    ChoosingPatrician,
    ChoosingProvince,
    Over,
    Placing,
)
from app.games.alea_iacta_est.options import Options
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    COMPONENTS,
    FORUM,
    RULES,
    SENATE,
    TEMPLE,
    A,
    B,
    C,
    D,
    Position,
)


@pytest.mark.parametrize(("seats", "rounds", "temple"), [(2, 6, 0), (3, 6, 0), (4, 5, 1), (5, 5, 1)])
def test_the_number_of_players_sets_the_table_and_the_rounds(seats, rounds, temple):
    table = Position(seats)
    state = table.state
    assert (len(state.provinces), len(state.patricians)) == (seats, seats + 2)
    assert (TEMPLE in state.buildings) == ("favourite" in state.stacks.cards) == temple
    assert (len(state.stacks.cards), len(state.stacks.fortuna)) == (18 + temple, 30 * temple)
    starts = []
    while state.phase != Over():
        starts.append(state.start)
        table.end_round()
    assert starts == [number % seats for number in range(rounds)]
    assert (len(state.discards.provinces), len(state.discards.patricians)) == (
        rounds * seats,
        rounds * (seats + 2),
    )
    assert table.players[A].holdings.chips == 8 * rounds, "chips never run out"


def test_the_box_holds_what_the_rulebook_lists():
    assert (len(COMPONENTS.provinces()), len(COMPONENTS.patricians()), len(COMPONENTS.cards)) == (25, 36, 19)
    assert Counter(province.value for province in COMPONENTS.provinces()) == {0: 1, 1: 6, 2: 6, 3: 6, 4: 6}
    assert Counter(patrician.value for patrician in COMPONENTS.patricians()) == {1: 12, 2: 12, 3: 12}
    assert Counter(COMPONENTS.fortuna_tiles(COMPONENTS.layout(4))) == {1: 8, 2: 14, 3: 8}


def test_any_seat_may_be_drawn_to_start():
    states = [RULES.setup(5, Options(), Context(FastChance(Random(seed)))) for seed in range(40)]
    assert {(state.start, state.mover) for state in states} == {(seat, seat) for seat in range(5)}


def test_a_turn_opens_with_a_roll_that_everyone_sees():
    table = Position().place(A, FORUM, 1)
    turn = RULES.public(table.state).phase
    assert (turn.seat, len(turn.roll)) == (B, 8)


def test_the_lap_is_finished_after_a_last_die_and_unplaced_dice_earn_chips():
    table = Position().place(A, CASTRUM, 1).place(B, CASTRUM, 22222222).place(C, CASTRUM, 33)
    assert table.logged(events.LastDiePlaced) == [events.LastDiePlaced(B)]
    assert (table.state.last_lap, table.state.mover) == (True, D)
    assert table.place(D, CASTRUM, 444).state.phase == ChoosingProvince(B)
    table.take_first_until_next_round()
    assert [(player.dice, player.holdings.chips) for player in table.players] == [
        (8, n) for n in (7, 0, 6, 5)
    ]


def test_the_leader_in_the_temple_keeps_the_best_two_tiles_and_others_their_best():
    table = Position().place(A, TEMPLE, 5).place(B, TEMPLE, 36).place(A, TEMPLE, 14)
    table.players[A].drawn, table.players[B].drawn = [1, 2, 3], [1, 2]
    assert [standing.wins for standing in RULES.public(table.state).buildings[TEMPLE]] == [2, 1]
    table.end_round()
    assert table.logged(events.TilesKept) == [
        events.TilesKept(A, (3, 2), (1,)),
        events.TilesKept(B, (2,), (1,)),
    ]
    assert RULES.public(table.state).discards.fortuna == [1, 1]
    assert [player.holdings.chips for player in table.players[:2]] == [5, 6]


def test_a_lone_die_in_the_temple_earns_a_second_tile():
    assert len(Position().place(A, TEMPLE, 1).end_round().players[A].holdings.fortuna) == 2


def test_returned_tiles_are_shuffled_in_and_then_a_player_takes_what_there_is():
    table = Position().place(A, TEMPLE, 1)
    table.state.stacks.fortuna, table.state.discards.fortuna = [3], [1, 1]
    table.place(B, TEMPLE, 11).place(C, TEMPLE, 111).place(D, TEMPLE, 1111)
    assert [player.drawn for player in table.players[B:]] == [[1, 3], [1], []]
    assert [standing.wins for standing in RULES.public(table.state).buildings[TEMPLE]] == [0, 1, 1, 1]


@pytest.mark.parametrize(("seats", "winners"), [(2, 1), (3, 2), (4, 2), (5, 3)])
def test_the_best_straights_take_cards_and_the_others_earn_chips(seats, winners):
    table = Position(seats)
    for seat in range(seats):
        table.place(seat, SENATE, 6 - seat)
    table.end_round().take_first_until_next_round()
    won = [int(seat < winners) for seat in range(seats)]
    assert [len(player.holdings.cards) for player in table.players] == won
    assert [player.holdings.chips for player in table.players] == [8 - cards for cards in won]
    assert len(table.state.stacks.under_cards) == 3 - winners


def test_cards_pass_from_hand_to_hand_and_the_last_is_given_without_asking():
    table = Position(5).place(A, SENATE, 4).place(B, SENATE, 5).place(C, SENATE, 6).end_round()
    first, second, third = RULES.private(table.state, C).offer
    assert RULES.private(table.state, B).offer == []
    assert table.act(C, TakeCard(1)).state.phase == ChoosingCard(B)
    assert RULES.private(table.state, B).offer == [first, third]
    assert isinstance(table.act(B, TakeCard(0)).state.phase, Placing)
    assert [player.holdings.cards for player in table.players[:3]] == [(third,), (first,), (second,)]


def test_a_lone_straight_keeps_one_card():
    table = Position().place(B, SENATE, 1).end_round().act(B, TakeCard(2))
    assert (len(table.players[B].holdings.cards), len(table.state.stacks.under_cards)) == (1, 2)


def test_sets_choose_provinces_in_order_until_none_is_left():
    table = Position(2).place(A, CASTRUM, 11).place(B, CASTRUM, 22)
    offer = list(table.state.provinces)
    table.place(B, CASTRUM, 333333)
    assert table.players[B].holdings.provinces == tuple(offer), "whoever takes all is not asked"
    assert table.logged(events.WonNothing) == [events.WonNothing(A, CASTRUM, (1, 1))]
    assert [player.holdings.chips for player in table.players] == [8, 0]


def test_the_forum_chooses_from_the_left_and_what_is_left_over_leaves_the_game():
    table = Position(2).place(A, FORUM, 14).place(B, FORUM, 2).end_round()
    offer = list(table.state.patricians)
    assert table.act(A, TakePatrician(3)).state.phase == ChoosingPatrician(B)
    for action, reason in [
        (TakePatrician(3), "empty_slot"),
        (TakePatrician(4), "empty_slot"),
        (TakeProvince(0), "choose_first"),
        (Place(FORUM, (1,)), "choose_first"),
    ]:
        with table.refuses(reason):
            table.act(B, action)
    table.act(B, TakePatrician(0)).act(A, TakePatrician(1))
    assert table.players[A].holdings.patricians == (offer[1], offer[3])
    assert table.state.discards.patricians == [offer[2]]
