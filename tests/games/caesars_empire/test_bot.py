from random import Random

from app.engine import view_of
from app.games.caesars_empire.bot import normal
from tests.games.caesars_empire.positions import PURPLE, RULES, YELLOW, position


def choice(table):
    return normal(RULES, view_of(RULES, table.state, YELLOW), Random(0))


def test_normal_prefers_the_way_home_over_its_own_roads():
    own = ["roma-mediolanum", "mediolanum-lugdunum", "mediolanum-argentoratum"]
    table = position(
        *((YELLOW, link) for link in own), (PURPLE, "roma-tharros"), mover=YELLOW, gold_on="narbo"
    )
    assert choice(table).chain == ("lugdunum", "narbo")


def test_normal_chooses_the_way_that_pays_it_most():
    table = position(
        (PURPLE, "roma-mediolanum"),
        (PURPLE, "mediolanum-argentoratum"),
        (PURPLE, "argentoratum-caesarodunum"),
        (YELLOW, "roma-tharros"),
        (YELLOW, "tharros-narbo"),
        mover=YELLOW,
    ).build(YELLOW, "narbo", "caesarodunum", "londinium")
    assert table.act(YELLOW, choice(table)).points == {YELLOW: 4}
