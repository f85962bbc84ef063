"""Notices a connection pooler, such as PgBouncer, between this program and PostgreSQL."""

from contextlib import AsyncExitStack
from typing import Any

import asyncpg
from sqlalchemy import Connection, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from app.db.errors import Unusable
from app.db.sessions import SECONDS_TO_ANSWER, SECONDS_TO_CONNECT

_SESSION = "SELECT pg_backend_pid()"


def is_pooled(connection: Connection) -> bool:
    """A pooler greets its client with a process id of its own invention."""
    driver: Any = connection.connection.driver_connection
    return bool(driver.get_server_pid() != connection.scalar(select(func.pg_backend_pid())))


async def require_own_sessions(engine: AsyncEngine) -> None:
    """Raises `Unusable` if a pooler lends a session for one transaction only.

    A server's time limits, locks, prepared statements and messages from other nodes all live in its sessions.
    """
    _, arguments = engine.dialect.create_connect_args(engine.url)
    async with AsyncExitStack() as stack:

        async def connect() -> Any:
            connection = await asyncpg.connect(
                **arguments,
                timeout=SECONDS_TO_CONNECT,
                command_timeout=SECONDS_TO_ANSWER,
                statement_cache_size=0,
            )
            stack.push_async_callback(connection.close)
            return connection

        first = await connect()
        session = await first.fetchval(_SESSION)
        if session == first.get_server_pid():
            return
        second = await connect()
        async with second.transaction():
            if await second.fetchval(_SESSION) == session or await first.fetchval(_SESSION) != session:
                raise Unusable(
                    "it is behind a pooler in transaction mode, and a server needs sessions of its own."
                    " Use the database's direct address, or set pool_mode = session"
                )
