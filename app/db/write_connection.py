"""A connection to PostgreSQL that is kept for the statement that commits moves.

At a steady few hundred moves a second, batches are small. Taking a connection from the pool and planning the
statement afresh would then cost more than the moves do.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import asyncpg
from sqlalchemy.exc import DBAPIError

from app.db.errors import is_locked

# The plan is made once. It must use the indexes even if the tables were nearly empty then.
_PLAN_ONCE = "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off"


class WriteConnection:
    """Connects on first use, and again after an error. Only one caller may use it at a time."""

    def __init__(self, connect: Callable[[], Awaitable[Any]]) -> None:
        self._connect = connect
        self._connection: Any = None

    async def fetch(self, sql: str, arguments: Sequence[object]) -> list[Any]:
        """Runs a statement as its own transaction. Errors are wrapped as SQLAlchemy would wrap them."""
        try:
            if self._connection is None or self._connection.is_closed():
                self._connection = await self._connect()
                await self._connection.execute(_PLAN_ONCE)
            try:
                rows: list[Any] = await self._connection.fetch(sql, *arguments)
            except asyncpg.PostgresError as error:
                is_lost = self._connection.is_closed()
                raise DBAPIError(sql, None, error, connection_invalidated=is_lost) from error
        except BaseException as error:
            if not is_locked(error):
                self.close()
            raise
        return rows

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None
