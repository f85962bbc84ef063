"""`ludi backup` and `ludi restore`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress as Bars
from sqlalchemy import URL

from app.db.backup.dump import Progress, dump
from app.db.backup.file import BadBackup, Heading, Reader, atomic_write
from app.db.backup.load import load
from app.db.one_off import run_one_off
from app.db.sqlite.files import create_file, side_files
from app.db.url import describe, file_of, read_url
from app.settings import SetupError, read_settings

_STREAM = Path("-")


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for the standard output.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the whole database to a file, as it is at one moment. Servers may go on running."""
    url = read_url(read_settings().database_url)
    _check_target(file, url, force)
    try:
        with (
            nullcontext(sys.stdout.buffer) if file == _STREAM else atomic_write(file) as target,
            _progress("Backing up") as progress,
        ):
            heading = run_one_off(url, lambda connection: dump(connection, target, progress))
            _check_target(file, url, force)
    except (OSError, BadBackup) as error:
        raise SetupError(f"Cannot write {file}: {_cause(error)}.") from None
    print(f"Backed up {_summary(heading)} from {describe(url)}.", file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `ludi backup`, or - for the standard input.")],
    force: Annotated[bool, typer.Option("--force", help="Replace whatever the database holds.")] = False,
) -> None:
    """Fill the database from a backup, wholly or not at all. No server may be using it."""
    url = read_url(read_settings().database_url)
    try:
        with nullcontext(sys.stdin.buffer) if file == _STREAM else file.open("rb") as source:
            reader = Reader(source)
            with _created_if_missing(file_of(url)), _progress("Restoring") as progress:
                run_one_off(url, lambda connection: load(connection, reader, progress, replace=force))
    except (OSError, BadBackup) as error:
        raise SetupError(f"Cannot restore {file}: {_cause(error)}. Nothing was changed.") from None
    made = f"{reader.heading.made_at:%Y-%m-%d %H:%M} UTC"
    print(f"Restored {_summary(reader.heading)}, as of {made}, to {describe(url)}.", file=sys.stderr)


def _check_target(file: Path, url: URL, force: bool) -> None:
    if file == _STREAM:
        if sys.stdout.isatty():
            raise SetupError("A backup is not text. Name a file, or send the output to one.")
    elif (database := file_of(url)) and file.resolve() in (database, *side_files(database)):
        raise SetupError(f"{file} is the database itself. Choose another name.")
    elif file.exists() and not file.is_file():
        raise SetupError(f"{file} is not a plain file. Name the file to write.")
    elif file.exists() and not force:
        raise SetupError(f"{file} exists. Choose another name, or replace it with --force.")


@contextmanager
def _created_if_missing(database: Path | None) -> Iterator[None]:
    if database is None or database.exists():
        yield
        return
    create_file(database)
    try:
        yield
    finally:
        if not database.stat().st_size:
            database.unlink()


@contextmanager
def _progress(task: str) -> Iterator[Progress]:
    """Shows a progress bar, but only from the first row on, so that an early error is printed alone."""
    bars = Bars(console=Console(stderr=True), redirect_stdout=False)
    bar = bars.add_task(task)

    def advance(rows: int, total: int) -> None:
        bars.update(bar, advance=rows, total=total)
        bars.start()

    try:
        yield advance
    finally:
        if bars.live.is_started:
            bars.stop()


def _summary(heading: Heading) -> str:
    rows = {contents.table: contents.rows for contents in heading.tables}
    return f"{heading.rows:,} rows (tables: {rows['tables']:,}, players: {rows['players']:,})"


def _cause(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or str(error)
    return cause[0].lower() + cause[1:]
