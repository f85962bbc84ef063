from copy import deepcopy
from operator import sub

from msgspec.structs import astuple

from app.games.caesars_empire.views.previews import NotAdjacent, TooFewRoads
from tests.games.caesars_empire.positions import PURPLE, RULES, YELLOW, Position, position, random_states


def test_each_listed_action_comes_with_a_preview_that_comes_true():
    for state, seat in random_states(seats=3, seed=0):
        before = RULES.public(state)
        prospects, actions = RULES.private(state, seat).prospects, RULES.actions(state, seat)
        previews = [RULES.preview(state, seat, action) for action in actions]
        assert prospects is None if before.ways else prospects.previews == previews
        for action, preview in zip(actions, previews, strict=True):
            after = RULES.public(Position(deepcopy(state), []).act(seat, action).state)
            roads, cities, *treasures = map(sub, astuple(after.tallies[seat]), astuple(before.tallies[seat]))
            assert preview.ways == (after.ways or [after.claims[-1].way])
            assert (preview.roads, preview.city_adds, preview.treasure_adds) == (
                -roads,
                cities,
                sum(treasures),
            )


def test_the_mover_is_told_why_a_city_is_out_of_reach():
    state = position((PURPLE, "roma-tharros"), mover=YELLOW, roads_left=[1, 20]).state
    obstacles = RULES.private(state, YELLOW).prospects.out_of_reach

    assert obstacles["icosium"] == obstacles["dyrrachium"] == TooFewRoads(needed=2)
    assert obstacles["carthago"] == NotAdjacent()
    assert state.treasures.keys() - obstacles.keys() == {"tharros", "narbo", "mediolanum", "syracusae"}


def test_those_who_wait_are_sent_no_previews():
    assert RULES.private(position(mover=YELLOW).state, PURPLE).prospects is None
