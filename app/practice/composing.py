"""Finds a puzzle in a game between bots: a position with one clearly best move. It runs in a worker."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from random import Random

from msgspec import Struct, convert
from msgspec.json import encode
from msgspec.structs import replace

from app.bots.budget import Budget
from app.bots.evaluator import AnyView
from app.bots.search import Advice, Search, search_for
from app.bots.simulation import Move, play_out, set_up
from app.engine import Json, Seat, plain, view_of
from app.games import GAMES
from app.practice.judging import Rated, Solution

FEWEST_CHOICES = 4
CHANCES = 0.25, 0.9
"""After the best move. A game that is decided anyway makes a poor puzzle."""
OPENING = 0.2
"""The share of a game's positions that come too early to decide much."""
POSITIONS_SCREENED = 25
SCREENING = Budget(samples=4, decisions=4)
LONG_SEARCH = Budget(decisions=500)


class Puzzle(Struct, frozen=True):
    seats: int
    seat: Seat
    state: Json
    solution: Solution


def find(game_id: str, seed: str, least_gap: float, _budget: Budget) -> Puzzle | None:
    """The most promising position of one game, by a quick search. The obvious move must not be the best."""
    search, rng = _search(game_id), Random(seed)
    seats = search.game.standard_seat_limits.fewest
    positions = list(positions_of_a_game(search, seats, rng))
    positions = positions[int(len(positions) * OPENING) :]
    found = []
    for (seat, obvious), saved, view in rng.sample(positions, min(len(positions), POSITIONS_SCREENED)):
        solution = _solution(search.advise(view, rng, SCREENING), least_gap)
        if solution and solution.rated[0].action != plain(obvious):
            found.append(Puzzle(seats, seat, saved, solution))
    return max(found, key=lambda puzzle: puzzle.solution.rated[1].loss, default=None)


def positions_of_a_game(search: Search, seats: int, rng: Random) -> Iterator[tuple[Move, Json, AnyView]]:
    """None follows a rival's move in the same step, so none is in the middle of haggling."""
    game, rules = search.game, search.rules
    state = set_up(rules, seats, game.types.options(), rng)
    movers: dict[Hashable, set[Seat]] = defaultdict(set)
    for move in play_out(game, rules, state, [game.policies["normal"]] * seats, rng):
        (in_this_step := movers[game.heuristics.step(state)]).add(move.seat)
        if in_this_step != {rules.turn(state)[0]}:
            continue
        view = view_of(rules, state, move.seat)
        if len(view.actions) >= FEWEST_CHOICES:
            yield move, plain(state), view


def check(game_id: str, puzzle: Puzzle, least_gap: float, budget: Budget) -> Puzzle | None:
    """The puzzle with the figures of a long search in other samples, if that agrees."""
    search = _search(game_id)
    state = convert(puzzle.state, search.game.types.state)
    view, (best, second, *_) = view_of(search.rules, state, puzzle.seat), puzzle.solution.rated
    long_search = LONG_SEARCH._replace(should_stop=budget.should_stop)
    advice = search.advise(
        view, Random(1), long_search, include=convert(second.action, search.game.types.action)
    )
    solution = _solution(advice, least_gap)
    return (
        replace(puzzle, solution=solution) if solution and solution.rated[0].action == best.action else None
    )


def _solution(advice: Advice, least_gap: float) -> Solution | None:
    if len(advice.estimates) < FEWEST_CHOICES:
        return None
    best, second, *_ = advice.estimates
    if best.chance - second.chance < least_gap or not CHANCES[0] <= best.chance <= CHANCES[1]:
        return None
    return Solution(
        best.chance, [Rated(plain(each.action), best.chance - each.chance) for each in advice.estimates]
    )


def _search(game_id: str) -> Search:
    return search_for(game_id, encode(GAMES[game_id].components))
