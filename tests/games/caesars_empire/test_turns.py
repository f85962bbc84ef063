import pytest

from app.engine import IllegalAction
from app.games.caesars_empire.model.actions import Build, ChooseWay
from app.games.caesars_empire.model.events import Claimed, RoadsRanOut, Skipped
from tests.games.caesars_empire.positions import GREEN, PURPLE, RULES, YELLOW, position

# Lugdunum is two roads from Rome by Mediolanum, and Narbo two by Tharros. The link between them is free.
TWO_ARMS = [
    (YELLOW, "roma-mediolanum"),
    (YELLOW, "mediolanum-lugdunum"),
    (PURPLE, "roma-tharros"),
    (PURPLE, "tharros-narbo"),
]


def fork(owner_by_narbo, **details):
    """Caesarodunum is three roads from Rome by Argentoratum, and would be three by Narbo."""
    return position(
        (YELLOW, "roma-mediolanum"),
        (YELLOW, "mediolanum-argentoratum"),
        (YELLOW, "argentoratum-caesarodunum"),
        (owner_by_narbo, "roma-tharros"),
        (owner_by_narbo, "tharros-narbo"),
        mover=YELLOW,
        **details,
    )


def test_a_link_of_two_roads_costs_and_scores_two():
    table = position(mover=YELLOW).build(YELLOW, "roma", "dyrrachium")
    treasure = table.state.treasures["dyrrachium"]
    assert table.events == [Claimed(YELLOW, "dyrrachium", treasure, roads=2, points=(2, 0))]
    assert table.state.roads_left == [23, 25]
    assert table.turn == [PURPLE]


def test_the_way_home_has_the_fewest_roads_not_the_fewest_links():
    # From Byzantium, Purple's way has four links and seven roads; Yellow's will have five and six.
    purple = ["roma-syracusae", "syracusae-gortyna", "gortyna-alexandria", "alexandria-byzantium"]
    yellow = ["roma-mediolanum", "mediolanum-vindobona", "vindobona-singidunum", "singidunum-dyrrachium"]
    table = position(*((PURPLE, link) for link in purple), *((YELLOW, link) for link in yellow), mover=YELLOW)
    assert table.build(YELLOW, "dyrrachium", "byzantium", "tyana").points == {YELLOW: 7}


def test_a_chain_may_be_as_long_as_the_player_can_pay_for():
    turns = [*TWO_ARMS, (YELLOW, "mediolanum-argentoratum")]
    table = position(*turns, mover=YELLOW, roads_left=[3, 20])
    table.build(YELLOW, "argentoratum", "lugdunum", "narbo", "caesaraugusta")
    assert table.state.roads_left == [0, 20]


def test_the_scored_way_need_not_use_the_whole_chain():
    table = position(*TWO_ARMS, mover=YELLOW).build(YELLOW, "lugdunum", "narbo", "caesaraugusta")
    assert table.way.cities == ("caesaraugusta", "narbo", "tharros", "roma")
    assert table.points == {YELLOW: 1, PURPLE: 2}


@pytest.mark.parametrize(("via", "points"), [("narbo", {YELLOW: 4, PURPLE: 4}), ("mediolanum", {YELLOW: 8})])
def test_the_mover_chooses_among_equally_short_ways_that_pay_differently(via, points):
    table = fork(PURPLE, gold_on="londinium").build(YELLOW, "narbo", "caesarodunum", "londinium")
    assert (table.turn, table.way, table.events) == ([YELLOW], None, [])
    assert RULES.actions(table.state, YELLOW) == [ChooseWay(0), ChooseWay(1)]

    assert table.choose(YELLOW, via=via).points == points
    assert table.turn == [PURPLE]


def test_the_mover_is_not_asked_when_equally_short_ways_pay_the_same():
    table = fork(YELLOW).build(YELLOW, "narbo", "caesarodunum", "londinium")
    assert table.points == {YELLOW: 4}
    assert table.turn == [PURPLE]


def test_a_player_who_can_afford_no_chain_is_skipped():
    table = position(mover=YELLOW, seats=3, roads_left=[5, 0, 5]).build(YELLOW, "roma", "tharros")
    assert table.events[1:] == [Skipped(PURPLE)]
    assert table.turn == [GREEN]


def test_the_last_player_with_roads_moves_again():
    table = position(mover=PURPLE, seats=3, roads_left=[0, 5, 0]).build(PURPLE, "roma", "tharros")
    assert table.events[1:] == [Skipped(GREEN), Skipped(YELLOW)]
    assert table.turn == [PURPLE]


def all_claimed_but(*left_over):
    links = RULES.boards["small"].links
    reached, turns = ["roma"], []
    for place in reached:
        for city in links[place]:
            if city not in (*reached, *left_over):
                reached.append(city)
                turns.append((YELLOW, f"{place}-{city}"))
    return turns


def test_a_skipped_player_builds_again_once_a_cheap_link_opens():
    turns = all_claimed_but("alexandria", "hierosolyma", "volubilis")
    table = position(*turns, mover=YELLOW, roads_left=[3, 1]).build(YELLOW, "corduba", "volubilis")
    assert table.events[1:] == [Skipped(PURPLE)]
    assert table.build(YELLOW, "gortyna", "alexandria").turn == [PURPLE]


def test_the_game_ends_with_the_last_city():
    table = position(*all_claimed_but("eblana"), mover=PURPLE, roads_left=[5, 5])
    table.build(PURPLE, "londinium", "eblana")
    assert [type(event) for event in table.events] == [Claimed]
    assert table.result


def test_the_game_ends_and_is_scored_when_nobody_can_build():
    table = position(mover=YELLOW, roads_left=[1, 0]).build(YELLOW, "roma", "tharros")
    assert table.events[1:] == [RoadsRanOut(unclaimed=29)]
    assert table.turn == []
    assert table.result.scores == [1 + 2 + 10, 10]


@pytest.mark.parametrize(
    ("chain", "reason"),
    [
        ([], "chain_too_short"),
        (["syracusae"], "chain_too_short"),
        (["roma", "atlantis"], "unknown_city"),
        (["syracusae", "leptis-magna"], "unknown_city"),
        (["narbo", "lugdunum", "narbo", "caesaraugusta"], "city_twice"),
        (["syracusae", "carthago"], "start_unclaimed"),
        (["lugdunum", "narbo"], "goal_claimed"),
        (["tharros", "roma"], "goal_claimed"),
        (["tharros", "roma", "syracusae"], "through_rome"),
        (["roma", "syracusae", "carthago"], "through_unclaimed"),
        (["roma", "carthago"], "no_link"),
        (["tharros", "narbo", "caesaraugusta"], "link_taken"),
        (["mediolanum", "lugdunum", "argentoratum"], "link_taken"),
        (["roma", "dyrrachium"], "too_few_roads"),
        (["lugdunum", "narbo", "caesaraugusta"], "too_few_roads"),
    ],
)
def test_a_bad_chain_is_refused_with_its_reason(chain, reason):
    table = position(*TWO_ARMS, mover=YELLOW, roads_left=[1, 20])
    assert refusal(table, YELLOW, Build(tuple(chain))) == reason


def test_an_action_at_the_wrong_moment_is_refused_with_its_reason():
    table = fork(PURPLE)
    assert refusal(table, PURPLE, Build(("roma", "syracusae"))) == "not_your_turn"
    assert refusal(table, YELLOW, ChooseWay(0)) == "no_way_to_choose"

    table.build(YELLOW, "narbo", "caesarodunum", "londinium")
    assert refusal(table, PURPLE, ChooseWay(0)) == "not_your_turn"
    assert refusal(table, YELLOW, Build(("roma", "syracusae"))) == "choose_way_first"
    assert refusal(table, YELLOW, ChooseWay(2)) == "no_such_way"


def refusal(table, seat, action):
    with pytest.raises(IllegalAction) as refused:
        table.act(seat, action)
    return refused.value.reason
