from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
from msgspec import convert

from app.bots.budget import Budget
from app.bots.search import Search
from app.engine import plain, view_of
from app.games import GAMES
from app.practice import composing
from tests.rig.client import CAESAR, refusal
from tests.rig.games import each_game
from tests.rig.server import eventually

PUZZLE = f"/puzzles/{CAESAR}"


def puzzle_at(client):
    return eventually(lambda: (answer := client.ok("GET", PUZZLE))["state"] and answer)


@each_game(CAESAR)
def test_a_puzzle_has_one_clearly_best_legal_move_among_several(game):
    found = (composing.find(game, str(seed), 0.05, Budget()) for seed in count())
    puzzle = next(filter(None, (composing.check(game, each, 0.05, Budget()) for each in found if each)))
    rules, state = GAMES[game].rules(GAMES[game].components), convert(puzzle.state, GAMES[game].types.state)
    best, *others = puzzle.solution.rated
    assert len(view_of(rules, state, puzzle.seat).actions) >= 4
    assert (best.loss, min(other.loss for other in others) >= 0.05) == (0, True)
    assert plain(rules.preview(state, puzzle.seat, convert(best.action, GAMES[game].types.action)))


def test_no_puzzle_is_set_in_the_middle_of_haggling():
    game = GAMES["quo-vadis"]
    positions = composing.positions_of_a_game(Search(game, game.rules(game.components)), 3, Random(0))
    assert {len(view.public.talks.offers) for _, _, view in positions} == {0}


def test_exactly_one_move_solves_it_and_a_wrong_one_does_not_give_it_away(server):
    guest = server.guest()
    puzzle = puzzle_at(guest)
    assert puzzle_at(server.player("Julia")) == puzzle
    path = f"{PUZZLE}/{puzzle['day']}/verdict"
    verdicts = [guest.ok("POST", path, {"action": action}) for action in puzzle["state"]["you"]["actions"]]
    [right] = [each for each in verdicts if each["grade"] == "best"]
    assert all((each["grade"], each["best"]) == ("costly", None) for each in verdicts if each != right)
    assert guest.ok("POST", path, {}) == right
    assert refusal(guest.call("POST", f"{PUZZLE}/2001-01-01/verdict", {})) == (404, "no_such_puzzle")


@pytest.mark.long
def test_two_nodes_agree_on_it_and_yesterdays_can_still_be_solved(serve, databases):
    database = databases.migrated("postgresql")
    one, other = serve(database), serve(database)
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(puzzle_at, (one.guest(), other.guest()))
    assert first == second
    answer = one.guest().ok("POST", f"{PUZZLE}/{first['day']}/verdict", {})

    yesterday = str(datetime.now(UTC).date() - timedelta(1))
    one.sql("INSERT INTO puzzles SELECT game, '2001-01-01', edition, puzzle FROM puzzles")
    one.sql("UPDATE puzzles SET day = :day WHERE day = :today", day=yesterday, today=first["day"])
    assert puzzle_at(other.guest())["state"] != first["state"]
    assert other.guest().ok("POST", f"{PUZZLE}/{yesterday}/verdict", {}) == answer
    assert one.sql("SELECT day FROM puzzles ORDER BY day") == [(yesterday,), (first["day"],)]
