"""`ludi components`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

components = typer.Typer(help="Enter a game's maps and cards as they are in your box.", no_args_is_help=True)


@components.command()
def export(
    game: Annotated[str, typer.Argument(help="Such as caesars-empire.")],
    file: Annotated[Path | None, typer.Argument(help="Where to write.", show_default="GAME.toml")] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Write a game's standard components to a commented TOML file, for you to correct."""
    from app.components.files import exported, game_called
    from app.engine import unknown
    from app.games import GAMES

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
    print(f"Wrote {file}. Correct it in a text editor, and then run: ludi components check {file}")


@components.command()
def check(file: Annotated[Path, typer.Argument(help="A file of components.")]) -> None:
    """Name each mistake in a file of components."""
    from app.components.files import read_file, told
    from app.components.syntax import Unusable

    try:
        read_file(file)
    except Unusable as unusable:
        sys.exit("\n".join(told(finding, file) for finding in unusable.findings))
    print("No mistakes.")
