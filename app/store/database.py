"""Connections and transactions. Nothing else begins or commits one."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from typing import Any

import asyncpg
from sqlalchemy import URL, BigInteger, ColumnElement, cast, event, exc, extract, func, literal, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.store.models import Row
from app.tables.refusal import Refusal

log = logging.getLogger(__name__)

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 20
# SQLSTATE classes: connection lost, transaction rolled back, out of resources, shutting down.
_PASSING_TROUBLE = ("08", "40", "53", "57")


def now() -> int:
    """Times are stored as milliseconds since 1970, which both databases keep and compare alike."""
    return time.time_ns() // 1_000_000


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self._is_sqlite = url.get_backend_name() == "sqlite"
        timeouts = {"timeout": _SECONDS_TO_CONNECT}
        if not self._is_sqlite:
            timeouts["command_timeout"] = _SECONDS_TO_ANSWER
        self.engine = create_async_engine(
            url, connect_args=timeouts, pool_size=8, max_overflow=0, hide_parameters=True
        )
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # SQLite takes one writer at a time, and makes the others poll. A queue is fairer.
        self._turn_to_write: AbstractAsyncContextManager[None] = nullcontext()
        self._away = False
        if self._is_sqlite:
            self._turn_to_write = asyncio.Lock()
            event.listen(self.engine.sync_engine, "connect", _make_durable)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        with self._may_be_away():
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, which is on disk when the block has ended."""
        with self._may_be_away():
            async with self._turn_to_write, self.engine.begin() as connection:
                yield connection

    def insert(self, model: type[Row]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can say ON CONFLICT."""
        return sqlite.insert(model) if self._is_sqlite else postgresql.insert(model)

    def time(self) -> ColumnElement[int]:
        """`now()` by the database's machine, on which several nodes agree whatever their own clocks say."""
        if self._is_sqlite:
            return literal(now())
        return cast(extract("epoch", func.clock_timestamp()) * 1000, BigInteger)

    async def ping(self) -> None:
        async with self.read() as connection:
            await connection.execute(select(1))

    async def close(self) -> None:
        await self.engine.dispose()

    @contextmanager
    def _may_be_away(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not _is_outage(error):
                raise
            if not self._away:
                log.warning("The database is not answering: %s", cause_of(error))
            self._away = True
            message = "The server cannot reach its database. Nothing is lost; try again in a moment."
            raise Refusal("unavailable", message) from error
        if self._away:
            self._away = False
            log.warning("The database is answering again")


def cause_of(error: Exception) -> str:
    """The driver's own words, on one line."""
    return (
        str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
        or "it did not answer in time"
    )


def _is_outage(error: Exception) -> bool:
    if isinstance(error, exc.DBAPIError):
        return (
            error.connection_invalidated
            or isinstance(error, exc.OperationalError)
            or str(getattr(error.orig, "sqlstate", "")).startswith(_PASSING_TROUBLE)
        )
    # The driver's own errors arrive unwrapped only while connecting.
    return isinstance(error, OSError | exc.TimeoutError | asyncpg.PostgresError | asyncpg.InterfaceError)


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
