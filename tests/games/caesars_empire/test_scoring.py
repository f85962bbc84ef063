import pytest

from app.games.caesars_empire.components import GOODS
from tests.games.caesars_empire.positions import PURPLE, RULES, YELLOW, holdings, position

CITIES = list(RULES.boards["small"].cities)
GALLIA = dict.fromkeys(["mediolanum", "narbo", "lugdunum", "caesarodunum", "argentoratum"], "gold")


def points_for(treasures):
    return holdings(dict(zip(CITIES, treasures, strict=False)), {}).result.breakdown[YELLOW]


def test_the_printed_scales():
    assert [points_for(GOODS[:n])["different_goods"] for n in range(9)] == [0, 0, 2, 5, 9, 14, 20, 32, 46]
    assert [points_for(["oil"] * n)["same_goods"] for n in range(5)] == [0, 0, 2, 10, 20]
    assert [points_for(["gold"] * n)["gold"] for n in range(9)] == [0, 0, 4, 9, 16, 25, 36, 49, 64]


def test_gold_belongs_to_no_set_of_goods():
    points = points_for(["gold", "gold", "oil"])
    assert (points["different_goods"], points["same_goods"]) == (0, 0)


@pytest.mark.parametrize(("whole_regions", "points"), [(False, 8), (True, 2 + 3 + 4 + 6 + 8)])
def test_a_whole_region_scores_every_city_only_in_the_variant(whole_regions, points):
    assert holdings(GALLIA, {}, whole_regions=whole_regions).result.breakdown[YELLOW]["cities"] == points


def test_four_fifths_of_a_region_score_only_its_best_city():
    most = {city: treasure for city, treasure in GALLIA.items() if city != "narbo"}
    assert holdings(most, {}, whole_regions=True).result.breakdown[YELLOW]["cities"] == 8


@pytest.mark.parametrize(("roads_left", "bonus"), [([3, 4, 2], [0, 10, 0]), ([4, 4, 2], [10, 10, 0])])
def test_all_who_have_the_most_roads_left_score_ten(roads_left, bonus):
    assert holdings({}, {}, {}, roads_left=roads_left).result.scores == bonus


@pytest.mark.parametrize(
    ("yellow", "purple", "roads_left", "ways", "ranks", "tie"),
    [
        ({"lugdunum": "gold"}, {"tharros": "oil", "corduba": "gold"}, [9, 9], (0, 0), [2, 1], "regions"),
        ({"lugdunum": "gold"}, {"icosium": "oil", "byzantium": "wine"}, [9, 8], (0, 8), [2, 1], "regions"),
        ({"lugdunum": "gold"}, {"carthago": "oil"}, [8, 9], (10, 0), [1, 2], "gold"),
        ({"lugdunum": "oil"}, {"carthago": "oil"}, [8, 9], (10, 0), [2, 1], "roads_left"),
        ({"lugdunum": "oil"}, {"carthago": "oil"}, [9, 9], (0, 0), [1, 1], "shared"),
    ],
    ids=["regions", "regions before gold", "gold before roads", "roads", "a shared win"],
)
def test_ties(yellow, purple, roads_left, ways, ranks, tie):
    table = holdings(yellow, purple, roads_left=roads_left, ways=ways)
    assert table.result.scores[YELLOW] == table.result.scores[PURPLE]
    assert table.result.ranks == ranks
    assert [sheet.tie for sheet in RULES.public(table.state).sheets] == [tie, tie]


def test_a_sheet_names_what_counted():
    table = holdings({"narbo": "oil", "lugdunum": "oil", "tharros": "wine", "corduba": "gold"}, {})
    sheet = RULES.public(table.state).sheets[YELLOW]

    assert set(sheet.cities) == {"lugdunum", "tharros", "corduba"}
    assert [(row.treasures, row.points) for row in sheet.different_goods] == [
        (["oil", "wine"], 2),
        (["oil"], 0),
    ]
    assert [(set_.treasures, set_.points) for set_ in sheet.same_goods] == [
        (["oil", "oil"], 2),
        (["wine"], 0),
    ]
    assert sheet.tie_breaks == {"regions": 3, "gold": 1, "roads_left": 25}
    assert sheet.tie is None


def test_the_course_counts_ways_and_holdings_turn_by_turn():
    table = position(mover=YELLOW, roads_left=[1, 1])
    table.build(YELLOW, "roma", "tharros").build(PURPLE, "tharros", "narbo")
    assert table.result.course == [[0, 0], [1 + 2, 0], [2 + 2, 1 + 3], [14, 14]]
