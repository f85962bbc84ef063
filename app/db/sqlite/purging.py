"""Removes every trace of deleted rows from SQLite's files.

`secure_delete` overwrites a row where it stands. It misses the copies that were left behind when rows moved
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
"""A step may meet the server's own reads and checkpoints, which are brief."""
_SECONDS_BETWEEN_TRIES = 0.1
_PAUSE_PER_SECOND_OF_WORK = 9
"""Writers wait while the file is rewritten. However many players leave, that takes a tenth of the time."""
_LONGEST_WAIT_FOR_THE_REST = 3


class Purger:
    def __init__(self, file: Path, write_lock: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        self._file = file
        self._write_lock = write_lock
        self._one_at_a_time = asyncio.Lock()
        self._asked = self._done = 0
        """How many purges were asked for, and how many of those the last whole one covered."""
        self._next_allowed_at = 0.0

    async def purge(self) -> None:
        """All who are waiting share one. Raises `Refusal` if it cannot be made now."""
        self._asked += 1
        ours = self._asked
        async with self._one_at_a_time:
            if self._done >= ours:
                return
            if (rest := self._next_allowed_at - time.monotonic()) > _LONGEST_WAIT_FOR_THE_REST:
                raise unavailable()
            await asyncio.sleep(rest)
            asked, self._next_allowed_at = self._asked, time.monotonic()
            try:
                # The log is emptied first too. If a reader prevents that, a rewrite would only pile up in it.
                for step in (truncate_wal, self._rewrite, truncate_wal):
                    await self._persist_in(step)
            except (sqlite3.Error, OSError) as error:
                log.warning("Deleted text is still in the database's files, for now: %s", cause_of(error))
                raise unavailable() from error
            self._done = asked

    async def _persist_in(self, step: Callable[[sqlite3.Connection], None]) -> None:
        for tries_left in reversed(range(_TRIES)):
            try:
                await self._take(step)
                return
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _take(self, step: Callable[[sqlite3.Connection], None]) -> None:
        def take() -> None:
            with closing(connect(self._file, seconds_to_wait=_SECONDS_FOR_A_LOCK)) as connection:
                step(connection)

        async with self._write_lock():
            began = time.monotonic()
            try:
                await asyncio.to_thread(take)
            finally:
                self._next_allowed_at += (time.monotonic() - began) * (1 + _PAUSE_PER_SECOND_OF_WORK)

    def _rewrite(self, connection: sqlite3.Connection) -> None:
        erased = {player for (player,) in connection.execute("SELECT id FROM players WHERE name IS NULL")}
        automatic.delete_those_naming(self._file, erased)
        connection.execute("VACUUM")
