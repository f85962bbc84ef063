"""Removes every trace of deleted rows from SQLite's files.

`secure_delete` overwrites a row in place. It misses the copies that were left behind when rows moved
between pages, whatever was deleted without it, and the write-ahead log. Only rewriting the file is complete.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, closing
from pathlib import Path

from app.db.backup import automatic
from app.db.errors import cause_of, unavailable
from app.db.sqlite.files import connect, truncate_wal

log = logging.getLogger(__name__)

_SECONDS_FOR_A_LOCK = 0.1
_TRIES = 10
"""A step may collide with the server's own reads and checkpoints, which are brief."""
_SECONDS_BETWEEN_TRIES = 0.1
_PAUSE_PER_SECOND_OF_WORK = 9
"""Writers wait while the file is rewritten. This pause keeps that to a tenth of the time, at any load."""
_LONGEST_WAIT = 3


class Purger:
    def __init__(self, file: Path, write_lock: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        self._file = file
        self._write_lock = write_lock
        self._one_at_a_time = asyncio.Lock()
        self._requested = self._done = 0
        """How many purges were requested, and how many of those the last successful one covered."""
        self._next_allowed_at = 0.0

    async def purge(self) -> None:
        """Rewrites the file, once for all callers that are waiting. Raises `Refusal` if it cannot now."""
        self._requested += 1
        number = self._requested
        async with self._one_at_a_time:
            if self._done >= number:
                return
            if (wait := self._next_allowed_at - time.monotonic()) > _LONGEST_WAIT:
                raise unavailable()
            await asyncio.sleep(wait)
            requested, self._next_allowed_at = self._requested, time.monotonic()
            try:
                # The log is emptied first too. If a reader prevents that, a rewrite would only pile up in it.
                for step in (truncate_wal, self._rewrite, truncate_wal):
                    await self._run_with_retries(step)
            except (sqlite3.Error, OSError) as error:
                log.warning("Deleted text is still in the database's files, for now: %s", cause_of(error))
                raise unavailable() from error
            self._done = requested

    async def _run_with_retries(self, step: Callable[[sqlite3.Connection], None]) -> None:
        for tries_left in reversed(range(_TRIES)):
            try:
                await self._run(step)
                return
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _run(self, step: Callable[[sqlite3.Connection], None]) -> None:
        def run() -> None:
            with closing(connect(self._file, seconds_to_wait=_SECONDS_FOR_A_LOCK)) as connection:
                step(connection)

        async with self._write_lock():
            began = time.monotonic()
            try:
                await asyncio.to_thread(run)
            finally:
                self._next_allowed_at += (time.monotonic() - began) * (1 + _PAUSE_PER_SECOND_OF_WORK)

    def _rewrite(self, connection: sqlite3.Connection) -> None:
        erased = {player for (player,) in connection.execute("SELECT id FROM players WHERE name IS NULL")}
        automatic.delete_if_naming(self._file, erased)
        connection.execute("VACUUM")
