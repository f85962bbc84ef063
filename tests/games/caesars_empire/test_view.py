from copy import deepcopy

from app.games.caesars_empire.view import NotAdjacent, TooFewRoads
from tests.games.caesars_empire.positions import PURPLE, RULES, YELLOW, Position, position, random_states


def test_each_listed_action_comes_with_a_preview_that_comes_true():
    for state, seat in random_states(seats=3, seed=0):
        before = RULES.public(state)
        previews = RULES.private(state, seat).prospects.previews
        for action, preview in zip(RULES.actions(state, seat), previews, strict=True):
            assert preview == RULES.preview(state, seat, action)
            after = RULES.public(Position(deepcopy(state), []).act(seat, action).state)
            assert preview.roads == before.roads_left[seat] - after.roads_left[seat]
            assert preview.ways == (after.ways or [after.claims[-1].way])
            assert preview.city_adds == after.worth[seat].cities - before.worth[seat].cities
            assert preview.treasure_adds == after.worth[seat].treasures - before.worth[seat].treasures


def test_the_mover_is_told_why_a_city_is_out_of_reach():
    state = position((PURPLE, "roma-tharros"), mover=YELLOW, roads_left=[1, 20]).state
    obstacles = RULES.private(state, YELLOW).prospects.out_of_reach

    assert obstacles["icosium"] == obstacles["dyrrachium"] == TooFewRoads(needed=2)
    assert obstacles["carthago"] == NotAdjacent()
    assert state.treasures.keys() - obstacles.keys() == {"tharros", "narbo", "mediolanum", "syracusae"}


def test_those_who_wait_are_sent_no_previews():
    assert RULES.private(position(mover=YELLOW).state, PURPLE).prospects is None
