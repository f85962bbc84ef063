"""`ludi simulate`, which lets bots play many games and reports who wins."""

import os
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from app.bots.budget import Budget
from app.bots.simulation import Match, confidence_interval
from app.cli.components import read_or_exit
from app.cli.pool import process_pool
from app.engine import Game, Level, unknown
from app.games import GAMES


class MatchSpec(NamedTuple):
    """What a worker process needs to build a `Match`."""

    game: str
    levels: tuple[Level, ...]
    seed: int
    think: float
    components: bytes


class Report(msgspec.Struct, frozen=True):
    """What `--json` prints."""

    game: str
    bots: tuple[Level, ...]
    games: int
    seed: int
    think: float
    win_share: list[float]
    interval_95: list[tuple[float, float]]


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    bots: Annotated[str, typer.Option(help="A level for each seat, separated by commas.")] = "normal,easy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    seed: Annotated[
        int, typer.Option(help="The same seed plays the same games, unless a hard bot runs out of time.")
    ] = 0,
    think: Annotated[
        float, typer.Option(metavar="SECONDS", help="The most CPU time that a hard bot takes to decide.")
    ] = 0.05,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many games to play at once.", show_default="one a core")
    ] = None,
    components: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play with these corrected components.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play each other without a server, rotating their seats, and print their shares of the wins."""
    if game not in GAMES:
        sys.exit(unknown("game", game, GAMES))
    if not 0 <= think <= 3600:
        sys.exit(f"--think takes 0 to 3600 seconds, not {think}.")
    spec = MatchSpec(
        game, _read_levels(GAMES[game], bots), seed, think, _read_components(GAMES[game], components)
    )
    try:
        _match(spec)
    except ValueError as error:
        sys.exit(str(error))

    outcomes = _play(spec, games, min(games, jobs or os.cpu_count() or 1))
    wins = list(track(outcomes, "Playing", total=games, console=Console(stderr=True)))
    shares = [sum(column) / games for column in zip(*wins, strict=True)]
    intervals = [confidence_interval(share, games) for share in shares]
    if as_json:
        report = Report(game, spec.levels, games, seed, think, shares, intervals)
        print(msgspec.json.encode(report).decode())
    else:
        for level, share, (low, high) in zip(spec.levels, shares, intervals, strict=True):
            print(f"{level:8}{share:7.1%}   95% interval {low:.1%} to {high:.1%}")


def _read_levels(game: Game, text: str) -> tuple[Level, ...]:
    known: dict[str, Level] = {level: level for level in game.levels}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in known:
            sys.exit(f"There is no bot level {name!r}. Choose from: {', '.join(known)}.")
    return tuple(known[name] for name in names)


def _read_components(game: Game, file: Path | None) -> bytes:
    if file is None:
        return msgspec.json.encode(game.components)
    read = read_or_exit(file)
    if read.game is not game:
        sys.exit(f"{file} is for {read.game.id}, not for {game.id}.")
    return msgspec.json.encode(read.components)


def _play(spec: MatchSpec, games: int, jobs: int) -> Iterator[list[float]]:
    play = partial(_shares, spec)
    if jobs == 1:
        yield from map(play, range(games))
        return
    with process_pool(jobs) as pool:
        yield from pool.imap(play, range(games))


def _shares(spec: MatchSpec, number: int) -> list[float]:
    return _match(spec).shares(number)


@cache
def _match(spec: MatchSpec) -> Match:
    def budget() -> Budget:
        return Budget.of(spec.think, time.process_time)

    game = GAMES[spec.game]
    game = replace(game, components=msgspec.json.decode(spec.components, type=game.types.components))
    return Match(game, spec.levels, spec.seed, budget=budget)
