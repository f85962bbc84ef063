"""What plans do in any game. Each game's own decisions are tested in its `test_planning.py`."""

from itertools import count
from random import Random

import pytest

from app.refusal import Refusal
from app.tables.model.pace import DAY
from app.tables.model.plan import NO_PLAN
from tests.rig.games import FULL_GAMES
from tests.rig.offline_table import PLAYERS, OfflineTable, refused
from tests.rig.planning_table import PlanningTable, planned_move, standing_order


def build(city):
    return {"type": "build", "chain": ["roma", city]}


@pytest.fixture
def offline():
    """Seat 0 starts."""
    tables = (PlanningTable("caesars-empire", 3, seed=seed.to_bytes(32)) for seed in count())
    return next(each for each in tables if each.table.turn == (0,))


def test_the_first_entry_that_is_then_legal_is_played_and_only_for_that_turn(offline):
    offline.plan(1, build("tharros"), build("syracusae"), build("mediolanum"))
    offline.act(0, build("tharros"))
    offline.act(2, build("dyrrachium"))
    offline.act(0, offline.views.you(0)["actions"][-1])
    assert (offline.played, offline.table.turn, offline.lapses(1)) == ([(1, build("syracusae"))], (1,), {})


def test_an_empty_list_clears_a_plan(offline):
    offline.plan(1, build("syracusae"))
    offline.plan(1)
    offline.act(0, build("tharros"))
    assert offline.played == []


def test_a_plan_of_which_nothing_is_left_says_so_until_the_player_has_moved(offline):
    offline.plan(1, build("tharros"))
    offline.act(0, build("tharros"))
    assert (offline.played, offline.lapses(1)) == ([], {"city": "impossible"})
    offline.act(1, build("syracusae"))
    assert offline.lapses(1) == {}


def test_a_ranking_is_complete_once_the_others_cannot_take_all_of_it(offline):
    cities, complete = ["tharros", "syracusae", "mediolanum"], []
    for length in (2, 3):
        offline.plan(2, *map(build, cities[:length]))
        complete.append(offline.ahead(2)["city"]["is_complete"])
    assert complete == [False, True]


@pytest.mark.parametrize("how", ["lent", "gone"])
def test_a_planned_move_that_is_on_its_way_does_not_bring_back_a_player_who_is_away(offline, how):
    move = planned_move(offline, 0)
    if how == "lent":
        offline.do(0, "lend_seat")
    else:
        offline.wait(30 * DAY)
    with refused("seat_away"):
        offline.send(PLAYERS[0], move)


def test_a_planned_move_that_is_taken_back_is_not_made_again(offline):
    offline.plan(1, build("syracusae"), build("mediolanum"))
    offline.act(0, build("tharros"))
    offline.do(1, "take_back")
    assert (len(offline.played), offline.table.turn) == (1, (1,))


def test_no_move_is_made_during_a_pause(offline):
    offline.do(0, "pause")
    offline.plan(0, build("syracusae"))
    assert offline.played == []
    offline.do(0, "resume")
    assert offline.played == [(0, build("syracusae"))]


def test_a_seat_that_a_bot_has_keeps_no_plan_and_takes_none(offline):
    offline.plan(1, build("syracusae"))
    offline.do(1, "lend_seat")
    assert (offline.plans[1], offline.ahead(1)) == (NO_PLAN, {})
    with refused("seat_away"):
        offline.plan(1, build("syracusae"))


def test_a_player_who_is_gone_is_not_brought_back_by_their_plan():
    offline = PlanningTable("quo-vadis", 3)
    [mover] = offline.table.turn
    offline.plan(mover, {"type": "refuse_votes", "to": (mover + 1) % 3})
    offline.wait(2 * DAY)
    assert not offline.plans[mover].is_active
    assert [lapse.why for lapse in offline.plans[mover].lapses] == ["absent"]


def test_what_is_no_decision_ahead_is_refused(offline):
    with refused("nothing_to_plan"):
        offline.plan(1, {"type": "choose_way", "way": 0})
    with refused("invalid"):
        offline.plan(1, {"type": "fly"})


@pytest.mark.parametrize("game", FULL_GAMES)
def test_random_plans_make_only_legal_moves_and_the_journal_does_not_tell_them_from_others(game):
    rng, offline = Random(game), PlanningTable(game, 3)
    twin = OfflineTable(game, 3)
    while offline.table.turn and len(offline.played) < 15:
        offline.plan_at_random(rng.randrange(3), rng)
        if offline.table.turn:
            offline.act_at_random(rng)
    for seat, action in offline.moves:
        twin.act(seat, action)
    assert offline.played
    assert [entry.events for entry in twin.entries] == [entry.events for entry in offline.entries]


@pytest.mark.parametrize("game", FULL_GAMES)
def test_orders_that_make_no_sense_are_refused_or_never_played(game, pytestconfig):
    for number in range(pytestconfig.getoption("random_games")):
        rng = Random(number)
        offline = PlanningTable(game, rng.randint(3, 5), seed=number.to_bytes(32))
        while offline.table.turn and len(offline.moves) < 40 * pytestconfig.getoption("random_games"):
            offline.act_at_random(rng)
            orders = [action for _, action in rng.choices(offline.moves, k=rng.randint(1, 3))]
            orders = [standing_order(rng.randrange(7), rng)] if game == "quo-vadis" else orders
            try:
                offline.plan(rng.randrange(len(offline.plans)), *orders)
            except Refusal as refusal:
                assert refusal.problem.reason in ("nothing_to_plan", "not_playing")  # noqa: PT017
