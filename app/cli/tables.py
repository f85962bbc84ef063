"""`ludi tables`, which lists, closes and deletes tables."""

import asyncio
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, get_args

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from sqlalchemy import URL, Connection

from app.db.database import now
from app.db.one_off import run_one_off
from app.db.url import read_url
from app.engine import unknown
from app.games import GAMES
from app.refusal import Refusal
from app.server.parts import open_parts
from app.settings import SetupError, read_settings
from app.tables.lists import overview
from app.tables.lists.overview import TABLES_AT_ONCE, Overview, Selection
from app.tables.model import commands
from app.tables.model.codes import read_code
from app.tables.model.pace import HOUR
from app.tables.model.table import Status

tables = typer.Typer(help="List, close and delete tables. Servers may go on running.", no_args_is_help=True)

_OVER: list[Status] = ["finished", "abandoned"]
_PREVIEWED = 20
_StatusChoice = StrEnum("_StatusChoice", get_args(Status))  # type: ignore[misc]

Statuses = Annotated[list[_StatusChoice] | None, typer.Option("--status", help="May be given several times.")]
IdleDays = Annotated[int | None, typer.Option(min=0, max=36_500, help="Nothing has happened for this long.")]
GameId = Annotated[str | None, typer.Option(help=f"One of: {', '.join(GAMES)}.")]


@tables.command("list")
def list_tables(
    statuses: Statuses = None,
    game: GameId = None,
    player: Annotated[str | None, typer.Option(help="Part of the name of someone who sits there.")] = None,
    idle_days: IdleDays = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON array.")] = False,
) -> None:
    """Show the tables, listed or not, newest activity first."""
    wanted = [status.value for status in statuses or ()]
    found = _find(Selection((), wanted, _checked_game(game), _days_ago(idle_days)))
    if player:
        # Filtered here, because SQLite ignores letter case only in ASCII.
        found = [each for each in found if any(player.casefold() in name.casefold() for name in each.players)]
    if as_json:
        print(msgspec.json.encode(found).decode())
    else:
        print(_columns(found) if found else "There is no such table.")


@tables.command()
def close(codes: Annotated[list[str], typer.Argument(help="The tables' codes or links.")]) -> None:
    """End tables without a result. Their players can still read them."""
    asyncio.run(_close(_find(Selection(_existing(codes)))))


@tables.command()
def prune(
    codes: Annotated[
        list[str] | None, typer.Argument(help="Only these tables, whatever their state.")
    ] = None,
    statuses: Statuses = None,
    game: GameId = None,
    idle_days: IdleDays = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete tables for good, with moves, chat and results. By age alone, only those that are over."""
    if not codes and idle_days is None:
        raise SetupError("Say which tables to delete: by their codes, or with --idle-days.")
    wanted = [status.value for status in statuses or ()] or ([] if codes else _OVER)
    selection = Selection(_existing(codes or []), wanted, _checked_game(game), _days_ago(idle_days))
    selected = _find(selection)
    if not selected:
        print("There is no such table.")
        return
    print(_columns(selected[:_PREVIEWED]))
    if len(selected) > _PREVIEWED:
        print(f"… and {len(selected) - _PREVIEWED:,} more, which have been idle for longer.")
    if not yes:
        typer.confirm(f"Delete {_count(len(selected))} for good, from the players' history too?", abort=True)

    def remove(connection: Connection) -> int:
        starts = track(range(0, len(selected), TABLES_AT_ONCE), "Deleting", console=Console(stderr=True))
        batches = ([table.code for table in selected[start : start + TABLES_AT_ONCE]] for start in starts)
        return sum(overview.remove(connection, batch, selection) for batch in batches)

    removed = run_one_off(_url(), remove)
    print(f"Deleted {_count(removed)}.")
    if removed < len(selected):
        print(f"Left {_count(len(selected) - removed)} that changed in the meantime.")


async def _close(found: Sequence[Overview]) -> None:
    failures, settings = [], read_settings()
    async with open_parts(settings) as parts:
        # The parts are not running, so no bots play. Servers find the new versions in their next check.
        for table in found:
            if table.status in _OVER:
                print(f"{table.code} was over already.")
                continue
            try:
                await parts.registry.submit(table.code, None, commands.Close())
                print(f"Closed {table.code}.")
            except Refusal as refusal:
                hint = f" To delete it: ludi tables prune {table.code}"
                damaged = refusal.problem.code == "unreadable"
                failures.append(f"Cannot close {table.code}. {refusal}{hint if damaged else ''}")
        await parts.finish_tasks()
    if failures:
        raise SetupError("\n".join(failures))


def _url() -> URL:
    return read_url(read_settings().database_url)


def _find(selection: Selection) -> list[Overview]:
    return run_one_off(_url(), lambda connection: overview.find(connection, selection))


def _existing(typed: Sequence[str]) -> list[str]:
    """Reads the codes, and checks that each table exists before anything is done to any of them."""
    codes = []
    for text in typed:
        try:
            codes.append(read_code(text))
        except Refusal:
            raise SetupError(f"{text!r} is not a table's code or link.") from None
    if codes and (missing := set(codes) - {table.code for table in _find(Selection(codes))}):
        raise SetupError(f"There is no table {', '.join(sorted(missing))}.")
    return codes


def _checked_game(game: str | None) -> str | None:
    if game is not None and game not in GAMES:
        raise SetupError(unknown("game", game, GAMES))
    return game


def _days_ago(days: int | None) -> int | None:
    return None if days is None else now() - days * 24 * HOUR


def _count(number: int) -> str:
    return "1 table" if number == 1 else f"{number:,} tables"


def _columns(found: Sequence[Overview]) -> str:
    line = "{:8}  {:16}  {:9}  {:>7}  {:16}  {}".format
    return "\n".join(
        [line("Code", "Game", "Status", "Version", "Active (UTC)", "Players")]
        + [
            line(t.code, t.game, t.status, t.version, f"{t.active_at:%Y-%m-%d %H:%M}", ", ".join(t.players))
            for t in found
        ]
    )
