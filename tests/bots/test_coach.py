from dataclasses import replace
from random import Random

import pytest

from app.bots.budget import Budget
from app.bots.coach import Coach, Comparison, Edge, NoChoice
from app.bots.search import Search
from app.bots.simulation import play_out, set_up
from app.engine import view_of
from app.games import GAMES, caesars_empire

CAESAR = caesars_empire.GAME


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_motives_are_made_of_the_features_that_are_read(game):
    rules = game.rules(game.components)
    reading = game.heuristics.read(rules, set_up(rules, 3, game.types.options(), Random(0)))
    named = [
        feature
        for motive in game.heuristics.motives.values()
        for feature in (*motive.assets, *motive.burdens)
    ]
    assert set(named) <= set(reading.features[0]._fields)
    assert len(named) == len(set(named)) > 0


def test_a_reason_never_contradicts_the_previews():
    rules, rng, edges = CAESAR.rules(CAESAR.components), Random(0), set()
    coach = Coach(Search(CAESAR, rules))

    def points(preview, seat):
        return preview.city_adds + preview.treasure_adds + max(way.points[seat] for way in preview.ways)

    for seats in (2, 3):
        state = set_up(rules, seats, CAESAR.types.options(), rng)
        for seat, _ in play_out(CAESAR, rules, state, [CAESAR.policies["normal"]] * seats, rng):
            hint = coach.hint(view_of(rules, state, seat), Random(0), Budget())
            if not isinstance(hint.why, Comparison):
                continue
            other = rules.preview(state, seat, hint.why.next_best)
            edges.add(hint.why.edge)
            if hint.why.edge == Edge("roads", "own"):
                assert hint.preview.roads < other.roads
            if hint.why.edge == Edge("score", "own"):
                assert points(hint.preview, seat) > points(other, seat)
    assert {Edge("roads", "own"), Edge("score", "own"), Edge("traffic", "own")} <= edges


def test_with_no_time_and_no_choice_there_is_still_a_hint():
    rules = CAESAR.rules(CAESAR.components)
    state = set_up(rules, 2, CAESAR.types.options(), Random(0))
    view = view_of(rules, state, rules.turn(state)[0])
    forced = replace(view, actions=[view.actions[0]] * len(view.actions))
    hint = Coach(Search(CAESAR, rules)).hint(forced, Random(0), Budget(lambda: True))
    assert (hint.action, hint.why) == (view.actions[0], NoChoice())
    assert 0 < hint.chance < 1
