import pickle
from copy import deepcopy
from dataclasses import replace
from itertools import count, islice
from math import inf
from random import Random

import msgspec
import pytest

from app.bots.budget import Budget
from app.bots.search import Search, search_for
from app.bots.simulation import play_out, set_up, simulate
from app.engine import Context, FastChance, view_of
from app.games import caesars_empire
from tests.rig.games import FULL_GAMES

every_game = pytest.mark.parametrize("game", FULL_GAMES.values(), ids=list(FULL_GAMES))


def position(game, moves, seed=0):
    """The rules, a state after some moves of normal bots, and the view of the seat that is to act."""
    rules, rng = game.rules(game.components), Random(seed)
    seats = game.standard_seat_limits.fewest
    state = set_up(rules, seats, game.types.options(), rng)
    *_, (seat, _) = islice(play_out(game, rules, state, [game.policies["normal"]] * seats, rng), moves + 1)
    return rules, state, view_of(rules, state, seat)


@every_game
def test_with_too_little_time_it_plays_the_normal_bots_move(game):
    rules, _, view = position(game, 12)
    for seed in range(3):
        baseline = game.policies["normal"](rules, view, Random(seed))
        asked = count()
        budget = Budget(lambda asked=asked: next(asked) >= 1)
        assert Search(game, rules).choose(view, Random(seed), budget) == baseline
        assert next(asked) == 2, "It goes no further once it has been told to stop"


def test_it_does_not_think_when_there_is_no_choice():
    rules, _, view = position(caesars_empire.GAME, 5)
    forced = replace(view, actions=[view.actions[0]] * len(view.actions))
    budget = Budget(lambda: pytest.fail("It began to think"))
    assert Search(caesars_empire.GAME, rules).choose(forced, Random(0), budget) == view.actions[0]


@every_game
def test_the_move_that_was_played_is_weighed_with_the_best(game):
    rules, _, view = position(game, 12)
    search, budget = Search(game, rules), Budget(samples=4)
    worst = search.advise(view, Random(0), budget).estimates[-1].action
    best, *others = search.advise(view, Random(0), budget, include=worst).estimates
    (played,) = [estimate for estimate in others if estimate.action == worst]
    assert played.chance < best.chance


def test_the_chances_of_a_finished_game_are_its_result():
    game, rng = caesars_empire.GAME, Random(0)
    rules = game.rules(game.components)
    state = set_up(rules, 2, game.types.options(), rng)
    list(play_out(game, rules, state, [game.policies["normal"]] * 2, rng))
    assert Search(game, rules).chances(state, rng, Budget()) == rules.result(state).win_shares


def exact_margin(rules, state, seat):
    """Of a game of two, by plain minimax over every legal move."""
    if result := rules.result(state):
        return result.scores[seat] - result.scores[1 - seat]
    [mover] = rules.turn(state)
    margins = (exact_margin(rules, after(rules, state, mover, a), seat) for a in rules.actions(state, mover))
    return (max if mover == seat else min)(margins)


def after(rules, state, seat, action):
    rules.apply(state := deepcopy(state), seat, action, Context(FastChance(Random(0))))
    return state


@pytest.mark.parametrize("seed", range(4))
def test_with_time_enough_it_solves_the_last_moves_exactly_and_stops_by_itself(seed):
    game, rng = caesars_empire.GAME, Random(seed)
    rules = game.rules(game.components)
    state = set_up(rules, 2, game.types.options(), rng)
    moves = play_out(game, rules, state, [game.policies["normal"]] * 2, rng)
    seat, state = [(seat, deepcopy(state)) for seat, _ in moves][-3]
    advice = Search(game, rules).advise(view_of(rules, state, seat), rng, Budget(decisions=inf))
    assert advice.estimates
    for estimate in advice.estimates:
        assert estimate.margin == exact_margin(rules, after(rules, state, seat, estimate.action), seat)
    assert exact_margin(rules, after(rules, state, seat, advice.action), seat) == exact_margin(
        rules, state, seat
    )


@every_game
def test_a_larger_budget_looks_further_and_the_same_budget_gives_the_same_answer(game):
    def answers(decisions):
        for moves in (12, 30) if game is caesars_empire.GAME else (12, 30, 60):
            rules, _, view = position(game, moves)
            yield Search(game, rules).advise(view, Random(0), Budget(samples=2, decisions=decisions))

    assert list(answers(100)) == list(answers(100)) != list(answers(0))


@every_game
def test_a_question_and_its_answer_can_cross_to_another_process(game):
    rules, state, view = position(game, 12)
    question = pickle.dumps((game.id, msgspec.json.encode(game.components), view, state))
    game_id, components, sent_view, sent_state = pickle.loads(question)
    there, here, budget = search_for(game_id, components), Search(game, rules), Budget(samples=2)
    answer = pickle.dumps(there.advise(sent_view, Random(0), budget))
    assert pickle.loads(answer) == here.advise(view, Random(0), budget)
    assert there.chances(sent_state, Random(0), budget) == here.chances(state, Random(0), budget)


def test_hard_beats_normal():
    shares = [hard for hard, _ in simulate(caesars_empire.GAME, ["hard", "normal"], games=10, seed=0)]
    assert sum(shares) >= 7
