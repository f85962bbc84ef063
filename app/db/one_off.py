"""Runs a migration's or a command's work on a connection of its own, with no time limit."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from app.db.errors import BROKEN_CONNECTION, Unusable, cause_of, unusable
from app.db.migrate import revision_of, revisions
from app.db.pooler import require_own_sessions
from app.db.sessions import unlimited_engine
from app.db.url import file_of

Outcome = TypeVar("Outcome")


async def one_off(url: URL, work: Callable[[Connection], Outcome]) -> Outcome:
    """Runs `work` on a new connection. What it does not commit is rolled back."""
    async with unlimited_engine(url).connect() as connection:
        return await connection.run_sync(work)


def run_one_off(url: URL, work: Callable[[Connection], Outcome]) -> Outcome:
    """A blocking `one_off`, for commands. It creates and migrates nothing. Raises `SetupError`."""
    try:
        if (file := file_of(url)) and not file.exists():
            raise Unusable("there is no such file. LUDI_DATABASE_URL should be the same as the server's")
        if not file:
            asyncio.run(require_own_sessions(unlimited_engine(url)))
        return asyncio.run(one_off(url, work))
    except (Unusable, SQLAlchemyError, sqlite3.Error, *BROKEN_CONNECTION) as error:
        raise unusable(url, cause_of(error)) from error


def require_schema(connection: Connection) -> str:
    """Returns the database's revision. Raises `Unusable` if it has none."""
    revision = revision_of(connection)
    if revision is None:
        raise Unusable("no server has used it yet. LUDI_DATABASE_URL should be the same as the server's")
    return revision


def require_present_schema(connection: Connection) -> None:
    """Refuses an old schema. Commands do not migrate, since a server of the old release may be running."""
    if require_schema(connection) != revisions()[0]:
        raise Unusable("it is from an older release. `ludi serve` brings it up to date")
