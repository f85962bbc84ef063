import pytest

from app.games.alea_iacta_est.components import Patrician, Province
from app.games.alea_iacta_est.model.actions import TakePatrician, TakeProvince
from tests.games.alea_iacta_est.positions import CASTRUM, FORUM, A, B, C, Position
from tests.rig.offline_table import refused
from tests.rig.planning_table import PlanningTable


@pytest.fixture
def offline():
    """A, then B, chooses a province, and after that B a patrician."""
    position = Position(3).place(A, CASTRUM, 666).place(B, CASTRUM, 55).place(B, FORUM, 1)
    position.state.provinces = [Province("gallia", 3), Province("germania", 3), Province("aegyptus", 1)]
    position.state.patricians[:2] = [Patrician("gallia", "woman", 3), Patrician("germania", "woman", 3)]
    return PlanningTable.at("alea-iacta-est", 3, position.end_round().state)


def test_only_dice_that_would_win_a_prize_can_rank(offline):
    assert [list(offline.ahead(seat)) for seat in (A, B, C)] == [["province"], ["province", "patrician"], []]
    with refused("nothing_to_plan"):
        offline.plan(C, TakeProvince(0))


def test_both_rankings_are_played_in_turn(offline):
    offline.plan(B, TakeProvince(0), TakeProvince(1), TakePatrician(0))
    offline.act(A, TakeProvince(2))
    assert [action["slot"] for _, action in offline.played] == [0, 0]


def test_a_patrician_who_was_chosen_for_a_province_that_another_took_is_left_to_the_player(offline):
    offline.plan(B, TakeProvince(0), TakeProvince(1), TakePatrician(0))
    offline.act(A, TakeProvince(0))
    assert offline.played == [(B, {"type": "take_province", "slot": 1})]
    assert (offline.table.turn, offline.lapses(B)) == ((B,), {"patrician": "changed"})
