"""Connections and transactions. Nothing else begins or commits one."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from typing import Any, Literal, TypeAlias

import asyncpg
from sqlalchemy import (
    ARRAY,
    JSON,
    URL,
    BigInteger,
    ColumnElement,
    Executable,
    SQLColumnExpression,
    Text,
    any_,
    bindparam,
    cast,
    event,
    extract,
    func,
    literal,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.store.errors import cause_of, is_outage, unavailable
from app.store.lane import Lane
from app.store.models import Row
from app.store.sqlite.files import PRAGMAS
from app.store.sqlite.purging import Purger
from app.store.url import file_of

log = logging.getLogger(__name__)

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 10
_SECONDS_TO_QUEUE = 10

_Access: TypeAlias = Literal["read", "write"]


def now() -> int:
    """Times are stored as milliseconds since 1970, which both databases keep and compare alike."""
    return time.time_ns() // 1_000_000


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        timeouts = {"timeout": _SECONDS_TO_CONNECT}
        if not self.is_sqlite:
            timeouts["command_timeout"] = _SECONDS_TO_ANSWER
        self.engine = create_async_engine(
            url,
            connect_args=timeouts,
            pool_size=8,
            max_overflow=0,
            pool_timeout=_SECONDS_TO_QUEUE,
            hide_parameters=True,
        )
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # SQLite takes one writer at a time, and makes the others poll. A queue is fairer.
        self._writing = asyncio.Lock()
        self._lane = Lane(self.connect_apart)
        self._purger = Purger(file, self._turn_to_write) if (file := file_of(url)) else None
        self._away = False
        self._trying_again = False
        self._failing: set[_Access] = set()
        """With a full disk, reads work between the writes that fail."""
        if self.is_sqlite:
            event.listen(self.engine.sync_engine, "connect", _make_durable)

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._without_transaction("read")

    def among_keys(self, column: SQLColumnExpression[str]) -> ColumnElement[bool]:
        """The `keys` go as one value, so that any number of them make the same statement."""
        if self.is_sqlite:
            return column.in_(select(func.json_each(bindparam("keys", type_=JSON)).table_valued("value")))
        return column == any_(bindparam("keys", type_=ARRAY(Text)))

    async def look_up(self, query: Executable, keys: Collection[str]) -> Sequence[Any]:
        """The rows of a query that selects `among_keys`."""
        if not keys:
            return []
        async with self.read() as connection:
            return (await connection.execute(query, {"keys": list(keys)})).all()

    def statement(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """For a write that is a single statement, and so its own transaction. It saves two round trips."""
        return self.write() if self.is_sqlite else self._without_transaction("write")

    async def in_lane(self, sql: str, arguments: Sequence[object]) -> list[Any]:
        """Like `statement`, for the journal's one writer on PostgreSQL."""
        with self._may_be_away("write"):
            return await self._lane.fetch(sql, arguments)

    async def connect_apart(self, seconds: float = _SECONDS_TO_CONNECT) -> Any:
        """The driver's own connection to PostgreSQL, outside the pool."""
        _, arguments = self.engine.dialect.create_connect_args(self.url)
        return await asyncpg.connect(**arguments, timeout=seconds, command_timeout=_SECONDS_TO_ANSWER)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, which is on disk when the block has ended."""
        with self._may_be_away("write"):
            async with self._turn_to_write(), self.engine.begin() as connection:
                yield connection

    def insert(self, model: type[Row]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can say ON CONFLICT."""
        return sqlite.insert(model) if self.is_sqlite else postgresql.insert(model)

    def time(self) -> ColumnElement[int]:
        """`now()` by the database's machine, on which several nodes agree whatever their own clocks say."""
        if self.is_sqlite:
            return literal(now())
        return cast(extract("epoch", func.clock_timestamp()) * 1000, BigInteger)

    @property
    def is_away(self) -> bool:
        return bool(self._failing)

    async def ping(self) -> None:
        async with self.read() as connection:
            await connection.execute(select(1))
        if self._failing:
            raise unavailable()

    async def purge_deleted(self) -> None:
        """Returns once no deleted row can be read in SQLite's files. Call it outside any transaction."""
        if self._purger:
            await self._purger.purge()

    async def close(self) -> None:
        if self._purger:
            await self._purger.close()
        self._lane.close()
        await self.engine.dispose()

    @asynccontextmanager
    async def _without_transaction(self, access: _Access) -> AsyncIterator[AsyncConnection]:
        with self._may_be_away(access):
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        if not self.is_sqlite:
            yield
            return
        await asyncio.wait_for(self._writing.acquire(), _SECONDS_TO_QUEUE)
        try:
            yield
        finally:
            self._writing.release()

    @contextmanager
    def _may_be_away(self, access: _Access) -> Iterator[None]:
        """While it is away, one caller at a time finds out whether it still is. The others need not wait."""
        if self._away and self._trying_again:
            raise unavailable()
        is_the_try = self._away
        self._trying_again |= is_the_try
        try:
            yield
        except Exception as error:
            if not is_outage(error):
                raise
            if not self._failing:
                log.warning("The database is not answering: %s", cause_of(error))
            self._away = True
            self._failing.add(access)
            raise unavailable() from error
        finally:
            self._trying_again &= not is_the_try
        self._away = False
        if self._failing:
            self._failing -= {"read", access}
            if not self._failing:
                log.warning("The database is answering again")


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("PRAGMA journal_mode = WAL", *PRAGMAS):
        cursor.execute(pragma)
    cursor.close()
