from collections import Counter
from copy import deepcopy
from itertools import combinations
from random import Random

import pytest

from app.engine import Context, FastChance, IllegalAction
from app.games.alea_iacta_est.components import Building
from app.games.alea_iacta_est.model import events
from app.games.alea_iacta_est.model.actions import Place, Reroll, TakeProvince
from app.games.alea_iacta_est.model.state import Placing
from app.games.alea_iacta_est.options import Options
from app.refusal import Refusal
from tests.games.alea_iacta_est.positions import (
    CASTRUM,
    FORUM,
    LATRINE,
    RULES,
    SENATE,
    TEMPLE,
    A,
    B,
    C,
    Position,
    dice,
)
from tests.rig.offline_table import OfflineTable


def allowed_by_the_rulebook(state, seat, building, chosen):
    """Puts the dice down, and then looks whether the building still obeys its rule."""
    if building not in state.buildings:
        return False
    lying = [(group.seat, list(group.dice)) for group in state.buildings[building]]
    own = [face for owner, faces in lying if owner == seat for face in faces]
    others = [sorted(faces) for owner, faces in lying if owner != seat]
    if building == TEMPLE:
        largest = max((faces for _, faces in lying), key=len, default=[])
        return len(own + chosen) == len(largest) + 1 and sum(own + chosen) > sum(largest)
    if building == SENATE:
        straight = sorted(own + chosen)
        return "".join(map(str, straight)) in "123456" and straight not in others
    if building == CASTRUM:
        return len(set(chosen)) == 1 and [face for face in own if face in chosen] + chosen not in others
    row = sorted([(faces[0], "older") for _, faces in lying] + [(face, "new") for face in chosen])
    on_columns = [age for _, age in row[: len(state.players) + 2]]
    return (len(chosen) == 1 or chosen in ([1, 4], [2, 3])) and on_columns.count("new") == len(chosen)


def accepts(state, seat, action):
    try:
        RULES.preview(state, seat, action)
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize("seats", range(2, 6))
def test_placements_are_those_of_a_brute_force_reading_of_the_rules(seats):
    rng, seen = Random(seats), Counter()
    for _ in range(3):
        ctx = Context(FastChance(rng))
        state = RULES.setup(seats, Options(), ctx)
        while (seat := state.mover) is not None:
            listed = RULES.actions(state, seat)
            if isinstance(state.phase, Placing):
                roll = state.phase.roll
                subsets = {part for size in range(1, len(roll) + 1) for part in combinations(roll, size)}
                tries = [Place(building, part) for building in Building for part in subsets]
                legal = {p for p in tries if allowed_by_the_rulebook(state, seat, p.building, list(p.dice))}
                legal = legal or {Place(LATRINE, (face,)) for face in roll}
                assert {place for place in tries if accepts(state, seat, place)} == legal
                assert Counter(action for action in listed if isinstance(action, Place)) == Counter(legal)
                seen.update(place.building for place in legal)
            RULES.apply(state, seat, rng.choice(listed), ctx)
    assert len(seen) >= 3 + (seats >= 4)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Place(SENATE, ()), "no_dice"),
        (Place(SENATE, (7,)), "not_rolled"),
        (Place(CASTRUM, (2, 2)), "not_rolled"),
        (Place(TEMPLE, (1,)), "no_temple"),
        (Place(SENATE, (1, 3)), "not_a_straight"),
        (Place(SENATE, (1, 1, 2)), "not_a_straight"),
        (Place(CASTRUM, (1, 2)), "not_a_set"),
        (Place(FORUM, (1, 2)), "not_a_forum_pair"),
        (Place(FORUM, (1, 1, 3)), "not_a_forum_pair"),
        (Place(LATRINE, (1,)), "latrine_not_forced"),
        (Reroll(()), "no_dice"),
        (Reroll((6, 6)), "not_rolled"),
        (TakeProvince(0), "place_first"),
    ],
)
def test_a_refusal_names_its_reason(action, reason):
    table = Position(3).roll(A, 11123456).give(A, chips=1)
    with table.refuses(reason):
        table.act(A, action)
    with table.refuses("not_your_turn"):
        table.act(B, action)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "place", "building": "circus", "dice": [1]},
        {"type": "place", "building": "forum", "dice": [True]},
        {"type": "place", "building": "forum"},
        {"type": "reroll", "dice": [1] * 1000},
        {"type": "reroll", "dice": "all"},
        {"type": "take_card", "slot": -1},
    ],
)
def test_a_malformed_action_is_invalid(action):
    offline = OfflineTable("alea-iacta-est", 2)
    with pytest.raises(Refusal) as caught:
        offline.act(offline.table.turn[0], action)
    assert caught.value.problem.code == "invalid"


def test_dice_may_be_named_in_any_order():
    assert Position().place(A, SENATE, 534).lying(SENATE) == [(A, 345)]


def test_a_straight_grows_at_both_ends_and_a_player_has_only_one():
    table = Position().place(A, SENATE, 23)
    with table.refuses("straight_not_extended"):
        table.place(A, SENATE, 56)
    assert table.place(A, SENATE, 145).lying(SENATE) == [(A, 12345)]


def test_the_leader_in_the_temple_may_add_one_die():
    table = Position().place(A, TEMPLE, 5).place(B, TEMPLE, 36).place(B, TEMPLE, 1)
    assert table.lying(TEMPLE) == [(B, 136), (A, 5)]


def test_a_new_die_goes_left_of_equal_ones_and_may_push_out_its_owners():
    table = Position(2)
    for seat in (A, B, B, B, A):
        table.place(seat, FORUM, 3)
    assert table.lying(FORUM) == [(A, 3), (B, 3), (B, 3), (B, 3)]
    assert table.logged(events.PushedOut) == [events.PushedOut(A, (3,))]


@pytest.fixture
def no_room_for_a_six():
    table = Position(3).place(B, SENATE, 6).place(B, CASTRUM, 6).place(A, SENATE, 1).place(A, CASTRUM, 66)
    for _ in range(5):
        table.place(C, FORUM, 1)
    return table.place(B, CASTRUM, 66).place(B, CASTRUM, 1)


def test_the_latrine_takes_one_die_that_fits_nowhere_without_asking_for_a_chip(no_room_for_a_six):
    table = no_room_for_a_six.give(A, chips=1).roll(A, 6)
    assert RULES.actions(table.state, A) == [Place(LATRINE, (6,)), Reroll((6,))]
    table.act(A, Place(LATRINE, (6,)))
    assert (table.players[A].in_latrine, table.players[A].holdings.chips) == (1, 1)


def test_the_latrine_takes_no_more_than_one(no_room_for_a_six):
    table = no_room_for_a_six.place(B, CASTRUM, 6).place(C, CASTRUM, 666)
    with table.refuses("latrine_one_die"):
        table.place(A, LATRINE, 66)


class Sixes:
    def below(self, bound):
        return bound - 1

    roll = below


@pytest.mark.parametrize(("chips", "forced"), [(0, [events.Placed(A, LATRINE, (6,), True)]), (1, [])])
def test_a_player_with_only_one_move_is_not_asked(no_room_for_a_six, chips, forced):
    table = no_room_for_a_six.give(A, chips=chips)
    table.players[A].dice, table.ctx = 1, Context(Sixes())
    table.place(C, FORUM, 1)
    assert [event for event in table.logged(events.Placed) if event.forced] == forced


def test_the_only_building_that_takes_a_roll_gets_it_without_asking():
    table = Position(3).place(B, SENATE, 6).place(B, CASTRUM, 6)
    table.players[A].dice, table.ctx = 1, Context(Sixes())
    assert table.place(C, FORUM, 1).logged(events.Placed)[-1] == events.Placed(A, FORUM, (6,), True)


def test_each_chip_rerolls_any_of_the_dice():
    table = Position().roll(A, 11223344).give(A, chips=2)
    table.ctx = Context(Sixes())
    assert table.act(A, Reroll((4, 1, 1))).state.phase == Placing(A, dice(22334666))
    assert table.act(A, Reroll((6, 2))).state.phase == Placing(A, dice(23346666))
    with table.refuses("no_chips"):
        table.act(A, Reroll((2,)))


def test_a_preview_shows_the_building_as_it_will_be():
    table = Position(2).place(A, CASTRUM, 33).place(A, CASTRUM, 22).roll(B, 55555555)
    before = deepcopy(table.state)
    preview = RULES.preview(table.state, B, Place(CASTRUM, dice(55555555)))
    assert table.state == before
    assert [(each.seat, each.wins) for each in preview.standings] == [(B, 1), (A, 1), (A, 0)]
    assert (preview.places, preview.starts_last_lap) == ([0], True)
