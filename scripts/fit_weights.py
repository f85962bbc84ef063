"""Fits a game's features to the results of self-play, and rewrites its weights.toml.

python scripts/fit_weights.py GAME SEATS [--games 1000] [--search-games 300] [--generations 3] [--jobs N]

The bots that need no search play first. In each later generation, most seats search with the latest weights,
and the others with earlier ones or not at all. The weights that it replaces play no part.
"""

import argparse
import inspect
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import msgspec
import numpy as np
import tomlkit
from numpy.typing import NDArray

from app.bots.budget import Budget
from app.bots.search import policy
from app.bots.simulation import play_out, result_of, set_up
from app.engine import AnyRules, Fit, Game, Level, Policy, Reading, Result
from app.games import GAMES

Array: TypeAlias = NDArray[np.float64]

KNOTS = 4
"""The points on each curve."""
TRACE = 0.6
"""The lambda of LSTD: how far ahead a position's worth is taken from real play, not from the fit itself."""
SHRINKING, SMOOTHING, ANCHOR = 3, 60, 1e8
"""How hard weights are pulled towards 0, towards their neighbours, and the score's weight towards 1."""
FADING = 0.5
"""How much a generation's games count beside those of the next."""
BLUNDERS = 0.03
"""The share of moves left to the beginner, so that the fit sees what bad moves cost."""
MISJUDGING = 0.5
"""In points. It varies the play of the seats that search."""
WEAKER: tuple[Level, ...] = ("easy", "normal")
HEADER = "# Fitted to self-play: see docs/bots.md. A curve runs from the last turn to the first.\n\n"


class Record(NamedTuple):
    features: Array
    """By step, seat and feature, each less its mean over the seats."""
    stages: Array
    """By step, how much each knot counts."""
    result: Result
    generation: int


@cache
def rules_of(game: Game) -> AnyRules:
    return game.rules(game.components)


def opponent(game: Game, fits: list[Fit], rng: Random) -> tuple[Level, Policy]:
    """One of the pool. `fits` are those of the generations so far."""
    if not fits or rng.random() < 0.15:
        level: Level = "easy" if rng.random() < 0.2 else "normal"
        return level, game.policies[level]
    fit = rng.choice(fits) if rng.random() < 0.2 else fits[-1]
    fitted = replace(game, heuristics=replace(game.heuristics, fits=[fit], misjudging=MISJUDGING))
    return "advanced", policy(fitted, rules_of(game), "advanced", Budget)


def blundering(game: Game, sound: Policy) -> Policy:
    beginner = game.policies["beginner"]
    return lambda rules, view, rng: (beginner if rng.random() < BLUNDERS else sound)(rules, view, rng)


def play(game_id: str, seats: int, fits: list[Fit], number: int) -> tuple[Record, tuple[str, ...]]:
    """One game, and the names of the features."""
    game, rng = GAMES[game_id], Random(f"fit/{len(fits)}/{number}")
    rules, heuristics = rules_of(game), game.heuristics
    levels, policies = zip(*(opponent(game, fits, rng) for _ in range(seats)), strict=True)
    state = set_up(rules, seats, game.types.options(), rng)
    readings: list[Reading] = []
    last: Any = None
    for _ in play_out(game, rules, state, [blundering(game, each) for each in policies], rng):
        if (step := heuristics.step(state)) != last:
            readings.append(heuristics.read(rules, state))
        last = step
    return record(readings, levels, result_of(rules, state), len(fits)), readings[0].features[0]._fields


def record(readings: list[Reading], levels: tuple[Level, ...], result: Result, generation: int) -> Record:
    """Further features say who is a weaker bot, or its lack of skill would be put down to its habits."""
    features = np.array(
        [
            [
                [*own, *(each.left * (level == weaker) for weaker in WEAKER)]
                for level, own in zip(levels, each.features, strict=True)
            ]
            for each in readings
        ]
    )
    places = np.array([[each.left * (KNOTS - 1)] for each in readings])
    stages = np.maximum(0, 1 - abs(places - np.arange(KNOTS)))
    return Record(features - features.mean(axis=1, keepdims=True), stages, result, generation)


def weight_of(each: Record, records: list[Record]) -> float:
    return FADING ** (records[-1].generation - each.generation)


def fit_weights(records: list[Record]) -> Array:
    """By feature and knot, with least-squares temporal differences."""
    count = records[0].features.shape[-1]
    bends = np.diff(np.eye(KNOTS), axis=0)
    left = SHRINKING * np.eye(count * KNOTS) + SMOOTHING * np.kron(np.eye(count), bends.T @ bends)
    right = np.zeros(count * KNOTS)
    left[:KNOTS, :KNOTS] += ANCHOR * np.eye(KNOTS)
    right[:KNOTS] = ANCHOR
    for each in records:
        rows = np.einsum("tsf,tk->tsfk", each.features, each.stages).reshape(*each.features.shape[:2], -1)
        traces, changes, scores = rows * weight_of(each, records), rows.copy(), np.array(each.result.scores)
        for step in range(1, len(rows)):
            traces[step] += TRACE * traces[step - 1]
        changes[:-1] -= rows[1:]
        left += np.tensordot(traces, changes, axes=([0, 1], [0, 1]))
        right += traces[-1].T @ (scores - scores.mean())
    return np.linalg.solve(left, right).astype(np.float64).reshape(count, KNOTS)


def fit_spread(records: list[Record], weights: Array) -> Array:
    """The curve under which the real winners were likeliest."""
    scores = np.vstack([((each.features @ weights) * each.stages[:, None]).sum(axis=2) for each in records])
    stages = np.vstack([each.stages for each in records])
    wins = np.array(
        [np.multiply(each.result.win_shares, weight_of(each, records) ** 2) for each in records]
    ).repeat([len(each.stages) for each in records], axis=0)

    def surprise(spread: Array) -> float:
        logits = scores / (stages @ spread)[:, None]
        return float(-(wins * (logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))).sum())

    spread = np.full(KNOTS, 5.0)
    for factor in (2, 2, 1.4, 1.4, 1.2, 1.1, 1.05):
        for knot in np.eye(KNOTS):
            spread = min((spread * factor ** (knot * way) for way in (-1, 0, 1)), key=surprise)
    return spread


def learn(game: Game, seats: int, counts: list[int], pool: ProcessPoolExecutor) -> Fit:
    """`counts` has the number of games for each generation."""
    records: list[Record] = []
    fits: list[Fit] = []
    for count in counts:
        played = list(pool.map(partial(play, game.id, seats, fits), range(count), chunksize=4))
        records += (each for each, _ in played)
        weights, names = fit_weights(records), played[0][1]
        curves = dict(zip(names, weights[: len(names)].round(3).tolist(), strict=True))
        fits.append(Fit(seats, fit_spread(records, weights).round(2).tolist(), curves))
        print(f"{game.id}, {seats} seats: fitted to {len(records)} games", flush=True)
    return fits[-1]


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Fit the search's weights for the smallest or largest table."
    )
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("seats", type=int)
    parser.add_argument("--games", type=int, default=1000, help="between bots that do not search")
    parser.add_argument("--search-games", type=int, default=300, help="in each later generation")
    parser.add_argument("--generations", type=int, default=3)
    parser.add_argument(
        "--jobs", type=int, help="how many games to play at once; by default one for each core"
    )
    arguments = parser.parse_args()
    game = GAMES[arguments.game]
    if arguments.seats not in (limits := game.standard_seat_limits):
        parser.error(f"weights are kept for {limits.fewest} and for {limits.most} seats")
    if min(arguments.games, arguments.search_games) < 1:
        parser.error("a generation needs at least one game")

    with ProcessPoolExecutor(arguments.jobs) as pool:
        counts = [arguments.games] + [arguments.search_games] * arguments.generations
        fit = learn(game, arguments.seats, counts, pool)
    path = Path(inspect.getfile(game.heuristics.read)).with_name("weights.toml")
    stored = {each["seats"]: each for each in tomlkit.parse(path.read_text()).unwrap()["fits"]}
    stored[fit.seats] = msgspec.to_builtins(fit)
    path.write_text(HEADER + tomlkit.dumps({"fits": [stored[seats] for seats in sorted(stored)]}))


if __name__ == "__main__":
    main()
