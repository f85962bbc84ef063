"""Connections and transactions. Nothing else begins or commits one."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from functools import partial
from typing import Any, Literal, TypeAlias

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
    extract,
    func,
    literal,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.db.errors import Locked, cause_of, is_locked, is_outage, unavailable
from app.db.lookups import Lookups
from app.db.models import Row
from app.db.sessions import (
    SECONDS_FOR_A_LOCK,
    SECONDS_TO_CONNECT,
    SECONDS_TO_QUEUE,
    connect_unpooled,
    pooled_engine,
)
from app.db.sqlite.purging import Purger
from app.db.url import file_of
from app.db.write_connection import WriteConnection
from app.refusal import Refusal

log = logging.getLogger(__name__)

_CONNECTIONS = 6
_WRITERS = 4
"""Fewer than the connections, so that writes which wait for a lock leave some for reads."""
_SECONDS_FOR_A_JOURNAL_LOCK = 0.1
"""Short, because every table waits while the journal's writer does."""

_JOURNAL_IS_LOCKED = text("""
    SELECT count(*) FROM pg_locks
    WHERE locktype = 'relation'
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
        AND relation IN (SELECT to_regclass(name) FROM unnest(CAST(:tables AS text[])) AS name)
        AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
""").bindparams(tables=["journal", "tables", "seats", "members", "chat_lines", "receipts", "outbox"])

_Access: TypeAlias = Literal["read", "write"]


def now() -> int:
    """The time in milliseconds since 1970, a form that SQLite and PostgreSQL store and compare alike."""
    return time.time_ns() // 1_000_000


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = self.journal_engine = pooled_engine(url, _CONNECTIONS, SECONDS_FOR_A_LOCK)
        if not self.is_sqlite:
            self.journal_engine = pooled_engine(url, 2, _SECONDS_FOR_A_JOURNAL_LOCK)
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self.look_up = Lookups(self.fetch).rows
        # The pool lets newcomers pass those who wait, so that in a rush some would wait until they time out.
        self._read_slots = asyncio.Semaphore(_CONNECTIONS)
        # SQLite takes one writer at a time, and makes the others poll. A queue is fairer.
        self._write_slots = asyncio.Semaphore(1 if self.is_sqlite else _WRITERS)
        self._write_connection = WriteConnection(
            partial(connect_unpooled, self.engine, SECONDS_TO_CONNECT, _SECONDS_FOR_A_JOURNAL_LOCK)
        )
        self._purger = Purger(file, self.write_lock) if (file := file_of(url)) else None
        self.check_files: Callable[[], None] = lambda: None
        """Raises `Refusal` if SQLite's files are no longer those that were opened."""
        self._active_calls = 0
        self._in_outage = False
        self._is_probing = False
        self._failing: set[_Access] = set()
        """Reads and writes are tracked separately, because with a full disk only writes fail."""

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._without_transaction("read")

    def in_keys(self, column: SQLColumnExpression[str]) -> ColumnElement[bool]:
        """`column IN keys`. The keys are one parameter, so the statement is the same for any number."""
        if self.is_sqlite:
            return column.in_(select(func.json_each(bindparam("keys", type_=JSON)).table_valued("value")))
        return column == any_(bindparam("keys", type_=ARRAY(Text)))

    async def fetch(self, query: Executable, **values: object) -> Sequence[Any]:
        """The rows of a query. One that is built once and given `values` costs far less than a new one."""
        async with self.read() as connection:
            return (await connection.execute(query, values)).all()

    def statement(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Like `write`, for a single statement. Leaving out BEGIN and COMMIT saves two round trips."""
        return self.write() if self.is_sqlite else self._without_transaction("write")

    async def fetch_on_write_connection(self, sql: str, arguments: Sequence[object]) -> list[Any]:
        """Like `statement`, for the journal's one writer on PostgreSQL."""
        with self._tracking_outages("write"):
            return await self._write_connection.fetch(sql, arguments)

    async def connect_unpooled(self, seconds: float) -> Any:
        """Opens an asyncpg connection outside the pool."""
        return await connect_unpooled(self.engine, seconds, SECONDS_FOR_A_LOCK)

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One transaction, which is on disk when the block has ended."""
        return self._transaction(self.engine, self.write_lock())

    def write_journal(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Like `write`. On PostgreSQL it queues behind no other write, and raises `Locked` almost at once."""
        return self.write() if self.is_sqlite else self._transaction(self.journal_engine, nullcontext())

    @asynccontextmanager
    async def write_lock(self) -> AsyncIterator[None]:
        await asyncio.wait_for(self._write_slots.acquire(), SECONDS_TO_QUEUE)
        try:
            self.check_files()
            yield
            self.check_files()
        finally:
            self._write_slots.release()

    def insert(self, model: type[Row]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT in the database's dialect, which supports ON CONFLICT."""
        return sqlite.insert(model) if self.is_sqlite else postgresql.insert(model)

    def time(self) -> ColumnElement[int]:
        """`now()` by the database's clock, so that nodes agree even if their own clocks do not."""
        if self.is_sqlite:
            return literal(now())
        return cast(extract("epoch", func.clock_timestamp()) * 1000, BigInteger)

    @property
    def is_down(self) -> bool:
        return bool(self._failing)

    async def ping(self) -> None:
        """Raises `Refusal` unless a move could be saved now."""
        async with self.read() as connection:
            if await connection.scalar(text("SELECT 0") if self.is_sqlite else _JOURNAL_IS_LOCKED):
                raise Locked
        if self._failing:
            raise unavailable()

    async def purge_deleted(self) -> None:
        """Returns once no deleted row can be read in SQLite's files. Call it outside any transaction.

        Raises `Refusal` if that cannot be done now, for example during a backup.
        """
        if self._purger:
            await self._purger.purge()

    async def close(self) -> None:
        self._write_connection.close()
        await self.journal_engine.dispose()
        await self.engine.dispose()

    async def close_when_idle(self) -> None:
        while self._active_calls:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await self.close()

    @asynccontextmanager
    async def _transaction(
        self, engine: AsyncEngine, lock: AbstractAsyncContextManager[None]
    ) -> AsyncIterator[AsyncConnection]:
        with self._tracking_outages("write"):
            async with lock, engine.begin() as connection:
                yield connection

    @asynccontextmanager
    async def _without_transaction(self, access: _Access) -> AsyncIterator[AsyncConnection]:
        with self._tracking_outages(access):
            async with asyncio.timeout(SECONDS_TO_QUEUE):
                await self._read_slots.acquire()
            try:
                async with self._reader.connect() as connection:
                    yield connection
            finally:
                self._read_slots.release()

    @contextmanager
    def _tracking_outages(self, access: _Access) -> Iterator[None]:
        """Turns outages into refusals. During one, a single caller probes and the others fail at once."""
        try:
            self.check_files()
        except Refusal:
            self._failing.add(access)
            raise
        if self._in_outage and self._is_probing:
            raise unavailable()
        is_probe = self._in_outage
        self._is_probing |= is_probe
        self._active_calls += 1
        try:
            yield
        except Exception as error:
            if is_locked(error):
                raise Locked from error
            if not is_outage(error):
                raise
            if not self._failing:
                log.warning("The database is not answering: %s", cause_of(error))
            self._in_outage = True
            self._failing.add(access)
            raise unavailable() from error
        finally:
            self._is_probing &= not is_probe
            self._active_calls -= 1
        self._in_outage = False
        if self._failing:
            self.check_files()
            self._failing -= {"read", access}
            if not self._failing:
                log.warning("The database is answering again")
