from dataclasses import replace

import pytest

from app.bots.simulation import confidence_interval, simulate, turn_order_advantage
from app.engine import Result
from app.games.caesars_empire import GAME
from app.games.caesars_empire.options import Options


def test_the_seed_decides_the_games():
    def run(seed):
        return list(simulate(GAME, ["easy", "easy", "easy"], games=6, seed=seed))

    assert run(1) == run(1) != run(2)
    assert [sum(shares) for shares in run(1)] == pytest.approx([1] * 6)


def test_a_bot_moves_on_one_seat_each_game():
    seats = []

    def watched(rules, view, rng):
        seats.append(view.seat)
        return view.actions[0]

    game = replace(GAME, policies={**GAME.policies, "normal": watched})
    taken = []
    for _ in simulate(game, ["easy", "normal", "easy"], games=4, seed=0):
        taken.append(set(seats))
        seats.clear()

    assert taken == [{1}, {2}, {0}, {1}]


def test_turn_order_is_counted_from_whoever_starts():
    def second_player_tries(rules, view, rng):
        tries = view.seat == (view.public.start + 1) % 3
        return GAME.policies["normal"](rules, view, rng) if tries else view.actions[-1]

    game = replace(GAME, policies={"normal": second_player_tries})
    first, second, third = turn_order_advantage(game, seats=3, games=9, seed=0)
    assert second > 2 > first + third
    assert first + second + third == pytest.approx(3)


def test_a_shared_win_is_split():
    assert Result(scores=[9, 5, 9], ranks=[1, 3, 1], breakdown=[], course=[]).win_shares == [0.5, 0, 0.5]


def test_the_interval_is_wilsons():
    assert confidence_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(("bots", "options"), [(1, None), (6, None), (4, Options(whole_regions=True))])
def test_a_table_that_the_game_does_not_allow_is_refused_before_any_play(bots, options):
    with pytest.raises(ValueError, match=f"not {bots}"):
        simulate(GAME, ["easy"] * bots, games=1, seed=0, options=options)
