import pickle
from dataclasses import replace
from itertools import count, islice
from random import Random

import msgspec
import pytest

from app.bots.search import Budget, Search, search_for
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
def test_the_move_that_was_played_is_weighed_as_carefully_as_the_best(game):
    rules, _, view = position(game, 12)
    search, budget = Search(game, rules), Budget(samples=4)
    worst = search.advise(view, Random(0), budget).estimates[-1].action
    best, *others = search.advise(view, Random(0), budget, include=worst).estimates
    (played,) = [estimate for estimate in others if estimate.action == worst]
    assert played.samples == best.samples
    assert played.chance < best.chance


def test_the_last_move_of_a_game_is_judged_by_its_true_result():
    game = caesars_empire.GAME
    rules, rng = game.rules(game.components), Random(0)
    state = set_up(rules, 2, game.types.options(), rng)
    for seat, _ in play_out(game, rules, state, [game.policies["normal"]] * 2, rng):
        view = view_of(rules, state, seat)
    search = Search(game, rules)
    for estimate in search.advise(view, rng, Budget()).estimates:
        world = rules.sample_state(view.public, view.private, rng)
        rules.apply(world, seat, estimate.action, Context(FastChance(rng)))
        result = rules.result(world)
        assert estimate.chance == result.win_shares[seat]
        assert estimate.margin == pytest.approx(result.scores[seat] - result.scores[1 - seat])
    assert search.chances(state, rng, Budget()) == rules.result(state).win_shares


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
