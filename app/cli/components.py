"""`ludi components`: exports a game's components to a file, and checks a corrected file."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from app.cli.pool import process_pool
from app.components.files import ComponentFile, exported, format_finding, game_called, read_file
from app.components.syntax import BadFile
from app.components.trial import Trial, fault_in, trials
from app.engine import unknown
from app.games import GAMES

SECONDS_FOR_A_GAME = 120

components = typer.Typer(help="Enter a game's maps and cards as they are in your box.", no_args_is_help=True)


@components.command()
def export(
    game: Annotated[str, typer.Argument(help="Such as caesars-empire.")],
    file: Annotated[Path | None, typer.Argument(help="Where to write.", show_default="GAME.toml")] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Write a game's standard components to a commented TOML file, for you to correct."""
    if not (found := game_called(game)):
        sys.exit(unknown("game", game, GAMES))
    if file is None or file.is_dir():
        file = (file or Path()) / f"{found.id}.toml"
    try:
        with file.open("w" if force else "x", encoding="utf-8") as written:
            written.write(exported(found))
    except FileExistsError:
        sys.exit(f"{file} exists already. Name another file, or add --force to overwrite it.")
    except OSError as error:
        sys.exit(f"{file} cannot be written: {error.strerror}.")
    typer.echo(f"Wrote {file}. Correct it in a text editor, and then run: ludi components check {file}")


@components.command()
def check(
    file: Annotated[Path, typer.Argument(help="A file of components.")],
    games: Annotated[
        int, typer.Option(min=0, help="How many random games, and games between bots, at each kind of table.")
    ] = 1,
) -> None:
    """Name each mistake in a file of components. If there is none, play games on it."""
    read = read_or_exit(file)
    planned = list(trials(read.game, read.components, games))
    faults: dict[str, Trial] = {}
    played = track(
        _play(read, planned), "Playing", len(planned), transient=True, console=Console(stderr=True)
    )
    for trial, fault in played:
        if fault:
            faults.setdefault(fault, trial)
    if faults:
        lines = [f"{file}: {trial} {fault}." for fault, trial in faults.items()]
        sys.exit(
            "\n".join([*lines, "No single figure is wrong. Undo your boldest changes, and check again."])
        )
    tried = f" {len(planned)} games were played to their end." if planned else ""
    typer.echo(f'No mistakes in "{read.name}", for {read.game.title}.{tried}')
    if file.suffix.lower() != ".toml":
        typer.echo("A server offers the file only if its name ends in .toml.")


def read_or_exit(file: Path) -> ComponentFile:
    try:
        return read_file(file)
    except BadFile as bad_file:
        count = len(bad_file.findings)
        lines = [format_finding(finding, file) for finding in bad_file.findings]
        sys.exit("\n".join([*lines, f"{count} mistakes."] if count > 1 else lines))


def _play(read: ComponentFile, planned: list[Trial]) -> Iterator[tuple[Trial, str | None]]:
    """Plays the trials in child processes, because only those can be stopped in the middle of a move."""
    if not planned:
        return
    with process_pool(min(4, os.cpu_count() or 1)) as pool:
        faults = pool.imap(partial(_fault_in, read.game.id, read.components), planned)
        for trial in planned:
            try:
                yield trial, faults.next(SECONDS_FOR_A_GAME)
            except multiprocessing.TimeoutError:
                yield trial, f"had not ended after {SECONDS_FOR_A_GAME} seconds"
                return


def _fault_in(game: str, components: Any, trial: Trial) -> str | None:
    return fault_in(GAMES[game], components, trial)
