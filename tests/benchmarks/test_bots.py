import pytest

from app.bots.simulation import Match
from app.games import GAMES
from benchmarks.bots import mcts
from benchmarks.bots.__main__ import player
from benchmarks.bots.habits import HABITS, TRICKS

CHALLENGERS = [
    ("caesars-empire", "mcts"),
    *((game, habit) for game, habits in HABITS.items() for habit in habits),
    *(("quo-vadis", f"normal+{trick}") for trick in TRICKS),
]


@pytest.mark.parametrize(("game", "name"), CHALLENGERS)
def test_a_challenger_plays_a_whole_game_and_not_as_the_normal_bot_does(monkeypatch, game, name):
    monkeypatch.setattr(mcts, "ROLLOUTS", 5)
    rivals = ["normal"] * (GAMES[game].standard_seat_limits.fewest - 1)

    def scores(first):
        match = Match(GAMES[game], [player(GAMES[game], first, 0), *rivals], 0)
        return [match.result(number).scores for number in range(2)]

    assert scores(name) != scores("normal")
