"""How a command of the host's reaches the database: on one connection, with no time limit."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import asyncpg
from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import create_async_engine

from app.store.errors import Unusable, cause_of, unusable
from app.store.migrate import revision_of, revisions
from app.store.url import file_of

Outcome = TypeVar("Outcome")

_SECONDS_TO_CONNECT = 5


def run_one_off(url: URL, work: Callable[[Connection], Outcome]) -> Outcome:
    """Creates and migrates nothing. What `work` does not commit is rolled back. Raises `SetupError`."""

    async def run() -> Outcome:
        engine = create_async_engine(
            url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": _SECONDS_TO_CONNECT}
        )
        async with engine.connect() as connection:
            if file:
                await connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            return await connection.run_sync(work)

    if (file := file_of(url)) and not file.exists():
        raise unusable(url, "there is no such file. LUDI_DATABASE_URL should be the same as the server's")
    try:
        return asyncio.run(run())
    except (Unusable, SQLAlchemyError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise unusable(url, cause_of(error)) from error


def require_schema(connection: Connection) -> str:
    """The database's revision."""
    revision = revision_of(connection)
    if revision is None:
        raise Unusable("no server has used it yet. LUDI_DATABASE_URL should be the same as the server's")
    return revision


def require_present_schema(connection: Connection) -> None:
    """Migrating is left to the server, because one of the older release may still be running."""
    if require_schema(connection) != revisions()[0]:
        raise Unusable("it is from an older release. `ludi serve` brings it up to date")
