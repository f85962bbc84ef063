"""`ludi simulate`."""

import json
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from app.bots import simulation
from app.engine import Game, Level
from app.games import GAMES


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    bots: Annotated[str, typer.Option(help="A level for each seat, separated by commas.")] = "normal,easy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play each other without a server, rotating their seats, and print their shares of the wins."""
    if game not in GAMES:
        sys.exit(f"There is no game called {game}. Choose from: {', '.join(GAMES)}.")
    levels = _read_levels(GAMES[game], bots)
    outcomes = simulation.simulate(GAMES[game], levels, games, seed)
    wins = list(track(outcomes, "Playing", total=games, console=Console(stderr=True)))
    shares = [sum(column) / games for column in zip(*wins, strict=True)]
    if as_json:
        print(json.dumps({"game": game, "bots": levels, "games": games, "seed": seed, "win_share": shares}))
    else:
        for level, share in zip(levels, shares, strict=True):
            print(f"{level:8}{share:7.1%}")


def _read_levels(game: Game, text: str) -> list[Level]:
    known: dict[str, Level] = {level: level for level in game.policies}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in known:
            sys.exit(f"There is no bot level {name!r}. Choose from: {', '.join(known)}.")
    fewest, most = game.seat_limits(game.types.options())
    if not fewest <= len(names) <= most:
        sys.exit(f"{game.title} takes {fewest} to {most} bots, and --bots names {len(names)}.")
    return [known[name] for name in names]
