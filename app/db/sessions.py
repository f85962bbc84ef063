"""Makes connections, and sets how long each kind may wait and how its commits reach the disk."""

from typing import Any

import asyncpg
from sqlalchemy import URL, NullPool, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.db.sqlite.files import PRAGMAS
from app.db.stalled import stall_timeout_sql
from app.db.url import file_of

SECONDS_TO_CONNECT = 5
SECONDS_TO_ANSWER = 10
SECONDS_TO_QUEUE = 10
SECONDS_FOR_A_LOCK = 5
"""Longer than a stalled server can keep a lock before its session is ended."""
_SECONDS_TO_STALL = 2

# Settings are made by statements, because PgBouncer would refuse them as connection parameters.
_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)


def pooled_engine(url: URL, size: int, seconds_for_a_lock: float) -> AsyncEngine:
    """A server's engine, with time limits."""
    timeouts = {"timeout": SECONDS_TO_CONNECT}
    if not file_of(url):
        timeouts["command_timeout"] = SECONDS_TO_ANSWER
    engine = create_async_engine(
        url,
        connect_args=timeouts,
        pool_size=size,
        max_overflow=0,
        pool_timeout=SECONDS_TO_QUEUE,
        hide_parameters=True,
    )
    if file_of(url):
        return _run_on_connect(engine, "PRAGMA journal_mode = WAL", *PRAGMAS)
    event.listen(engine.sync_engine, "checkout", _require_open)
    return _run_on_connect(engine, _server_settings(seconds_for_a_lock))


def unlimited_engine(url: URL) -> AsyncEngine:
    """An engine for migrations and commands. It also lifts the time limits that the database sets."""
    engine = create_async_engine(
        url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": SECONDS_TO_CONNECT}
    )
    return _run_on_connect(engine, *(PRAGMAS if file_of(url) else [_timeouts(0, 0), _DURABLE]))


async def connect_unpooled(engine: AsyncEngine, seconds_to_connect: float, seconds_for_a_lock: float) -> Any:
    """Opens an asyncpg connection with a server's settings, outside the engine's pool."""
    _, arguments = engine.dialect.create_connect_args(engine.url)
    connection = await asyncpg.connect(
        **arguments, timeout=seconds_to_connect, command_timeout=SECONDS_TO_ANSWER
    )
    try:
        await connection.execute(_server_settings(seconds_for_a_lock))
    except BaseException:
        connection.terminate()
        raise
    return connection


def _require_open(connection: Any, _record: object, _proxy: object) -> None:
    """Makes the pool replace a connection that the database closed while it was idle, without a query."""
    if connection.driver_connection.is_closed():
        raise DisconnectionError


def _server_settings(seconds_for_a_lock: float) -> str:
    """SQL for a server's session. PostgreSQL needs its own timeouts: it cannot see a client give up."""
    limits = _timeouts(SECONDS_TO_ANSWER, seconds_for_a_lock)
    return f"{limits}; {_DURABLE}; {stall_timeout_sql(_SECONDS_TO_STALL)}"


def _timeouts(seconds: int, seconds_for_a_lock: float) -> str:
    """SQL that sets a session's timeouts. 0 is no limit."""
    return (
        f"SET statement_timeout = '{seconds}s'; SET idle_in_transaction_session_timeout = '{seconds}s';"
        f" SET lock_timeout = {round(seconds_for_a_lock * 1000)}"
    )


def _run_on_connect(engine: AsyncEngine, *statements: str) -> AsyncEngine:
    async def set_up(driver: Any) -> None:
        for statement in statements:
            await driver.execute(statement)

    event.listen(engine.sync_engine, "connect", lambda connection, _: connection.run_async(set_up))
    return engine
