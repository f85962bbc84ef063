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

from app.store.errors import cause_of
from app.store.sqlite.files import connect, empty_the_wal
from app.tables.refusal import Refusal

log = logging.getLogger(__name__)

SECONDS_TO_WAIT = 30
_SECONDS_FOR_A_LOCK = 0.1
_REST_PER_SECOND_OF_WORK = 9
"""Writers wait while the file is rewritten. However many players leave, that takes a tenth of the time."""
_SECONDS_BETWEEN_TRIES = 0.5

_ERASED = "SELECT id FROM players WHERE name IS NULL"
_PURGED = "SELECT value FROM server_keys WHERE name = 'purged_players'"
_NOTE_PURGED = "REPLACE INTO server_keys (name, value) VALUES ('purged_players', ?)"


class Purger:
    def __init__(self, file: Path, turn_to_write: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        self._file = file
        self._turn_to_write = turn_to_write
        self._one_at_a_time = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._next: asyncio.Task[None] | None = None
        """The purge that has not begun yet, which all who ask meanwhile share."""
        self._rested_at = 0.0
        self._erased: set[str] = set()

    async def purge(self) -> None:
        """Waits for it, but not for ever. One that is held up goes on in the background."""
        await asyncio.wait([self._schedule()], timeout=SECONDS_TO_WAIT)

    async def resume(self) -> None:
        """Make up for a purge that a crash cut short, or that an older release never made."""
        if await asyncio.to_thread(self._on_the_file, _is_due):
            self._schedule()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _schedule(self) -> asyncio.Task[None]:
        if self._next is None:
            self._next = asyncio.create_task(self._run())
            self._tasks.add(self._next)
            self._next.add_done_callback(self._tasks.discard)
        return self._next

    async def _run(self) -> None:
        async with self._one_at_a_time:
            await asyncio.sleep(self._rested_at - time.monotonic())
            self._next = None
            worked = await self._until_done(self._rewrite) + await self._until_done(self._finish)
            self._rested_at = time.monotonic() + worked * _REST_PER_SECOND_OF_WORK

    async def _until_done(self, step: Callable[[sqlite3.Connection], None]) -> float:
        """The seconds for which the try that worked held the writers up."""
        has_failed = False
        while True:
            began = time.monotonic()
            try:
                async with self._turn_to_write():
                    began = time.monotonic()
                    await asyncio.to_thread(self._on_the_file, step)
                    return time.monotonic() - began
            except (sqlite3.Error, OSError, Refusal) as error:
                if not has_failed:
                    log.warning("Deleted text is still in the database's files, for now: %s", cause_of(error))
                has_failed = True
                rest = (time.monotonic() - began) * _REST_PER_SECOND_OF_WORK
                await asyncio.sleep(max(rest, _SECONDS_BETWEEN_TRIES))

    def _on_the_file(self, work: Callable[[sqlite3.Connection], object]) -> object:
        with closing(connect(self._file, seconds_to_wait=_SECONDS_FOR_A_LOCK)) as connection:
            return work(connection)

    def _rewrite(self, connection: sqlite3.Connection) -> None:
        self._erased = {player for (player,) in connection.execute(_ERASED)}
        connection.execute("VACUUM")

    def _finish(self, connection: sqlite3.Connection) -> None:
        empty_the_wal(connection)
        if self._erased:
            connection.execute(_NOTE_PURGED, [len(self._erased)])


def _is_due(connection: sqlite3.Connection) -> bool:
    (purged,) = connection.execute(_PURGED).fetchone() or (0,)
    return len(connection.execute(_ERASED).fetchall()) != int(purged)
