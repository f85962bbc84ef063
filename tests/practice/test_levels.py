import pytest

from app.games import GAMES
from app.practice.levels import RATINGS, suited_level
from tests.rig.browser.positions import short_table
from tests.rig.client import CAESAR, play_out
from tests.rig.server import eventually


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ([], "easy"),
        ([[("easy", 1)]], "easy"),
        ([[("easy", 1)]] * 2, "normal"),
        ([[("easy", 0)]] * 2, "beginner"),
        ([[("easy", 1), ("easy", 0)]] * 9, "easy"),
        ([[("normal", 0.5)]] * 9, "normal"),
        ([[("hard", 0)]] * 3, "easy"),
        ([[("hard", 1)]] * 5, "hard"),
    ],
)
def test_the_suggested_level_follows_the_results(games, level):
    assert suited_level(games) == level


def test_every_level_has_a_higher_rating_than_the_one_before():
    for game in GAMES.values():
        ratings = [RATINGS[level] for level in game.levels]
        assert ratings == sorted(set(ratings))


def test_defeats_lower_the_level_of_that_game_alone_unless_a_bot_played_for_the_player(server):
    julia = server.player("Julia")

    def levels():
        return julia.ok("GET", "/me/levels")["levels"]

    for _ in range(3):
        julia.do(code := short_table(julia, bots=["easy"]), "lend_seat", level="normal")
        eventually(lambda code=code: julia.state(code)["result"])
    assert levels() == dict.fromkeys(GAMES, "easy")

    for _ in range(2):
        assert play_out(short_table(julia, bots=["easy"]), julia)["ranks"] == [2, 1]
    assert levels() == dict.fromkeys(GAMES, "easy") | {CAESAR: "beginner"}
