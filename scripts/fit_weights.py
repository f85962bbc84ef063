"""Fits a game's features to the results of simulated games, and rewrites its weights.toml.

python scripts/fit_weights.py GAME SEATS [--games 300] [--hard-games 100]

Normal bots play first. Then a hard bot plays among them, twice, so that the fit also learns the worth of the
positions that only the hard bot steers into.
"""

import argparse
import inspect
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import msgspec
import numpy as np
import tomlkit
from numpy.typing import NDArray

from app.bots.search import Budget, policy
from app.bots.simulation import play_out, result_of, set_up
from app.engine import Fit, Game, Heuristics, Policy, Reading, Result, Seat
from app.games import GAMES

Array: TypeAlias = NDArray[np.float64]

KNOTS = 3
"""The points on each curve."""
TRACE = 0.7
"""The lambda of LSTD: how far ahead a position's worth is taken from real play, not from the fit itself."""
SHRINKING, SMOOTHING, ANCHOR = 3, 30, 1e8
"""How hard weights are pulled towards 0, towards their neighbours, and the score's weight towards 1."""
BLUNDERS = 0.03
"""The share of moves left to the easy bot, so that the fit sees what bad moves cost."""
HARD_ROUNDS = 2
HEADER = "# Fitted to simulated games: see docs/bots.md. A curve runs from the last turn to the first.\n\n"


class Record(NamedTuple):
    features: Array
    """By step, seat and feature, each less its mean over the seats."""
    stages: Array
    """By step, how much each knot counts."""
    result: Result


def blundering(game: Game, sound: Policy) -> Policy:
    return lambda rules, view, rng: (game.policies["easy"] if rng.random() < BLUNDERS else sound)(
        rules, view, rng
    )


def play(
    game: Game, heuristics: Heuristics, seats: int, hard: Seat | None, rng: Random
) -> tuple[list[Reading], Result]:
    game, rules = replace(game, heuristics=heuristics), game.rules(game.components)
    policies = [
        blundering(game, policy(game, rules, "hard" if seat == hard else "normal", lambda: Budget(samples=4)))
        for seat in range(seats)
    ]
    state = set_up(rules, seats, game.types.options(), rng)
    readings: list[Reading] = []
    last: Any = None
    for _ in play_out(game, rules, state, policies, rng):
        if (step := heuristics.step(state)) != last:
            readings.append(heuristics.read(rules, state))
        last = step
    return readings, result_of(rules, state)


def record(readings: list[Reading], result: Result, hard: Seat | None) -> Record:
    """One more feature says who is the hard bot, or its skill would be put down to its habits."""
    features = np.array(
        [[[*own, each.left * (seat == hard)] for seat, own in enumerate(each.features)] for each in readings]
    )
    places = np.array([[each.left * (KNOTS - 1)] for each in readings])
    stages = np.maximum(0, 1 - abs(places - np.arange(KNOTS)))
    return Record(features - features.mean(axis=1, keepdims=True), stages, result)


def fit_weights(records: list[Record]) -> Array:
    """By feature and knot, with least-squares temporal differences."""
    count = records[0].features.shape[-1]
    bends = np.diff(np.eye(KNOTS), axis=0)
    left = SHRINKING * np.eye(count * KNOTS) + SMOOTHING * np.kron(np.eye(count), bends.T @ bends)
    right = np.zeros(count * KNOTS)
    left[:KNOTS, :KNOTS] += ANCHOR * np.eye(KNOTS)
    right[:KNOTS] = ANCHOR
    for features, stages, result in records:
        rows = np.einsum("tsf,tk->tsfk", features, stages).reshape(*features.shape[:2], -1)
        traces, changes = rows.copy(), rows.copy()
        for step in range(1, len(rows)):
            traces[step] += TRACE * traces[step - 1]
        changes[:-1] -= rows[1:]
        left += np.tensordot(traces, changes, axes=([0, 1], [0, 1]))
        right += traces[-1].T @ (np.array(result.scores) - np.mean(result.scores))
    return np.linalg.solve(left, right).astype(np.float64).reshape(count, KNOTS)


def fit_spread(records: list[Record], weights: Array) -> Array:
    """The curve under which the real winners were likeliest, knowing nothing of the players' skill."""
    scores = np.vstack([np.einsum("tsf,fk,tk->ts", f[..., :-1], weights[:-1], at) for f, at, _ in records])
    stages = np.vstack([each.stages for each in records])
    wins = np.array([each.result.win_shares for each in records for _ in each.stages])

    def surprise(spread: Array) -> float:
        logits = scores / (stages @ spread)[:, None]
        return float(-(wins * (logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))).sum())

    spread = np.full(KNOTS, 5.0)
    for factor in (2, 2, 1.4, 1.4, 1.2, 1.1, 1.05):
        for knot in np.eye(KNOTS):
            spread = min((spread * factor ** (knot * way) for way in (-1, 0, 1)), key=surprise)
    return spread


def learn(game: Game, heuristics: Heuristics, seats: int, games: int, hard_games: int) -> Fit:
    records: list[Record] = []
    for lap, count in enumerate([games] + [hard_games] * HARD_ROUNDS):
        for number in range(count):
            hard = number % seats if lap else None
            readings, result = play(game, heuristics, seats, hard, Random(f"fit/{lap}/{number}"))
            records.append(record(readings, result, hard))
        weights, names = fit_weights(records), readings[0].features[0]._fields
        spread = fit_spread(records[:games], weights)
        fit = Fit(
            seats, spread.round(2).tolist(), dict(zip(names, weights[:-1].round(3).tolist(), strict=True))
        )
        heuristics = replace(heuristics, fits=[fit])
        print(f"Fitted to {len(records)} games", flush=True)
    return fit


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Fit the hard bot's weights for the smallest or largest table."
    )
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("seats", type=int)
    parser.add_argument("--games", type=int, default=300, help="between normal bots")
    parser.add_argument("--hard-games", type=int, default=100, help="in each round with a hard bot")
    arguments = parser.parse_args()
    game = GAMES[arguments.game]
    if arguments.seats not in (limits := game.standard_seat_limits):
        parser.error(f"weights are kept for {limits.fewest} and for {limits.most} seats")
    if arguments.games < 1:
        parser.error("--games must be at least 1")

    fit = learn(game, game.heuristics, arguments.seats, arguments.games, arguments.hard_games)
    fits = {each.seats: each for each in [*game.heuristics.fits, fit]}
    path = Path(inspect.getfile(game.heuristics.read)).with_name("weights.toml")
    path.write_text(HEADER + tomlkit.dumps({"fits": [msgspec.to_builtins(fits[n]) for n in sorted(fits)]}))


if __name__ == "__main__":
    main()
