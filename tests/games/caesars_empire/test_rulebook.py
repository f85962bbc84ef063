"""The rulebook's four examples."""

from tests.games.caesars_empire.positions import PURPLE, YELLOW, holdings, position


def test_each_road_on_the_way_home_scores_for_its_owner():
    table = position((YELLOW, "roma-tharros"), mover=PURPLE)
    assert table.build(PURPLE, "tharros", "narbo").points == {PURPLE: 1, YELLOW: 1}


def test_gold_doubles_the_way_home_for_every_owner():
    table = position((YELLOW, "roma-tharros"), (PURPLE, "tharros-narbo"), mover=PURPLE, gold_on="lugdunum")
    assert table.build(PURPLE, "narbo", "lugdunum").points == {PURPLE: 4, YELLOW: 2}


def test_a_chain_through_a_claimed_city_can_be_the_shortest_way():
    roundabout = ["roma-syracusae", "syracusae-carthago", "carthago-icosium", "icosium-tharros"]
    table = position(*((PURPLE, link) for link in roundabout), mover=YELLOW)

    assert table.build(YELLOW, "roma", "tharros", "narbo").points == {YELLOW: 2}
    assert table.state.roads_left[YELLOW] == 23
    assert table.state.cities_of(YELLOW) == ["narbo"]


def test_final_scoring():
    yellow = {
        "icosium": "grapes",  # 3
        "tharros": "grapes",
        "gesocribate": "grapes",  # 6
        "londinium": "gems",
        "vindobona": "gems",  # 2
        "corduba": "meat",  # 2
        "tomis": "meat",  # 3
        "byzantium": "oil",
        "caesarodunum": "gold",  # 6
        "narbo": "gold",
    }
    result = holdings(yellow, {}, roads_left=[10, 11]).result

    assert result.breakdown[YELLOW] == {
        "ways": 0,
        "cities": 22,
        "different_goods": 14,
        "same_goods": 14,
        "gold": 4,
        "roads_left": 0,
    }
    assert result.scores[YELLOW] == 54
