from random import Random

import pytest
from msgspec.structs import replace

from app.bots.simulation import simulate
from app.engine import View, view_of
from app.games.caesars_empire import GAME
from app.games.caesars_empire.bot import normal
from app.games.caesars_empire.model.actions import Build
from app.games.caesars_empire.model.state import Way
from app.games.caesars_empire.views.previews import Prospects
from app.games.caesars_empire.views.view import Private
from tests.games.caesars_empire.positions import GREEN, PURPLE, RULES, YELLOW, position


def choice(table):
    return normal(RULES, view_of(RULES, table.state, YELLOW), Random(0))


@pytest.mark.parametrize("levels", [["easy", "beginner"], ["normal", "easy"]])
def test_a_level_mostly_beats_the_one_below_but_not_always(levels):
    assert 65 <= sum(stronger for stronger, _ in simulate(GAME, levels, games=100, seed=0)) <= 90


@pytest.mark.parametrize(("points", "start"), [((0, 20, 5), "tharros"), ((0, 5, 20), "lugdunum")])
def test_normal_pays_the_rival_who_is_behind(points, start):
    turns = [(PURPLE, "roma-mediolanum"), (PURPLE, "mediolanum-lugdunum"), (GREEN, "roma-tharros")]
    state = position(*turns, mover=YELLOW, seats=3).state
    state.claims[-1] = replace(state.claims[-1], way=Way((), points))
    builds = [Build(("tharros", "narbo")), Build(("lugdunum", "narbo"))]
    prospects = Prospects([RULES.preview(state, YELLOW, build) for build in builds], out_of_reach={})

    view = View(YELLOW, RULES.public(state), Private(prospects), builds)
    assert normal(RULES, view, Random(0)).chain == (start, "narbo")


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
