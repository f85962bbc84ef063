from app.games.caesars_empire.model.actions import Build
from tests.games.caesars_empire.positions import PURPLE, YELLOW, position
from tests.rig.planning_table import PlanningTable

YELLOWS = [(YELLOW, link) for link in ("roma-mediolanum", "mediolanum-argentoratum")]


def purple_to_move(*turns):
    return PlanningTable.at("caesars-empire", 2, position(*turns, mover=PURPLE).state)


def test_a_city_whose_way_home_has_come_to_pay_less_is_not_built_to():
    turns = (YELLOW, "argentoratum-lugdunum"), (YELLOW, "lugdunum-narbo"), (PURPLE, "roma-tharros")
    offline = purple_to_move(*YELLOWS, *turns)
    offline.plan(YELLOW, Build(("narbo", "caesarodunum")), Build(("roma", "syracusae")))
    offline.act(PURPLE, Build(("tharros", "narbo", "caesaraugusta")))
    assert (offline.played, offline.lapses(YELLOW)) == ([], {"city": "changed"})


def test_of_equally_short_ways_the_one_that_pays_the_planner_most_is_taken():
    turns = (YELLOW, "argentoratum-caesarodunum"), (PURPLE, "roma-tharros"), (PURPLE, "tharros-narbo")
    offline = purple_to_move(*YELLOWS, *turns)
    offline.plan(YELLOW, Build(("narbo", "caesarodunum", "londinium")))
    offline.act(PURPLE, Build(("roma", "syracusae")))
    assert [action["type"] for _, action in offline.played] == ["build", "choose_way"]
    assert offline.state["claims"][-1]["way"]["points"][PURPLE] == 0
