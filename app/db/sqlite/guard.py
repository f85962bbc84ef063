"""Checkpoints a server's SQLite file, and notices when it is deleted or replaced.

SQLite commits to its write-ahead log, and goes on writing to a file that has been deleted. So the log is
copied into the main file every second, and each use of the database checks that the files are still there.
Overwriting the main file keeps its inode. To detect that, each checkpoint puts a random stamp in its header.
"""

import asyncio
import glob
import logging
import os
import secrets
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, TypeAlias

from app.db.database import Database
from app.db.errors import cause_of, unavailable
from app.db.sqlite.files import connect, create_file, side_files, truncate_wal
from app.refusal import Refusal
from app.settings import SetupError
from app.tasks import every

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_CHECKPOINTS = 1
_SECONDS_FOR_A_LOCK = 0.5
_STAMP_OFFSET = 68
"""Where the header has the `application_id`."""

_Inode: TypeAlias = tuple[int, int] | None


@asynccontextmanager
async def guarding(database: Database, file: Path) -> AsyncIterator[None]:
    """Guards the file during the block, then closes the database. Raises `SetupError` if it was lost."""
    for copy in file.parent.glob(f"{glob.escape(file.name)}.rescued-*[0-9]"):
        log.warning("%s holds rescued games. Put it in place of %s, or delete it", copy, file.name)
    # Closing any descriptor of a file drops all of the process's locks on it, so this one closes last.
    with (
        file.open("rb", buffering=0) as raw,
        closing(connect(file, seconds_to_wait=_SECONDS_FOR_A_LOCK)) as connection,
    ):
        guard = _Guard(database, file, raw, connection)
        database.check_files = guard.check
        try:
            await guard.maintain()
            async with every(_SECONDS_BETWEEN_CHECKPOINTS, guard.maintain):
                yield
            await guard.maintain()
        finally:
            await database.close()
    if guard.loss:
        raise SetupError(f"Stopped. {guard.loss}. {guard.outcome or 'The games could not be rescued'}.")


class _Guard:
    def __init__(self, database: Database, file: Path, raw: BinaryIO, connection: sqlite3.Connection) -> None:
        self._database = database
        self._file = file
        self._raw = raw
        self._connection = connection
        """Kept open, because a deleted file can be read only by a connection that was opened earlier."""
        self._data_version: int | None = None
        self._stamps = {self._stamp_in_file(), connection.execute("PRAGMA application_id").fetchone()[0]}
        """The stamps that the main file may have: more than one until a checkpoint is complete."""
        self._inodes = {each: _inode(each) for each in (file, *side_files(file))}
        self._is_failing = False
        self.loss: str | None = None
        self.outcome: str | None = None
        """What the rescue achieved, as a sentence for the host."""

    def check(self) -> None:
        """Raises `Refusal` if a file is lost, and from then on always."""
        if not self.loss and (loss := self._find_loss()):
            self.loss = loss
            log.error("%s while the server was using it. It saves nothing more until it is restarted", loss)
        if self.loss:
            raise unavailable()

    async def maintain(self) -> None:
        with suppress(Refusal):
            self.check()
        try:
            if not self.loss:
                await self._checkpoint()
            elif not self.outcome:
                await self._rescue()
        except Refusal:
            pass  # A file was lost since the check above.
        except (sqlite3.Error, OSError) as error:
            if not self._is_failing:
                task = "rescue the games" if self.loss else f"bring {self._file} up to date"
                log.warning("Cannot %s, and will try again: %s", task, cause_of(error))
            self._is_failing = True
        else:
            self._is_failing = False

    def _find_loss(self) -> str | None:
        for each, inode in self._inodes.items():
            if (found := _inode(each)) != inode:
                return f"{each} was {'replaced' if found else 'deleted or moved'}"
        return f"{self._file} was overwritten" if self._is_overwritten() else None

    def _is_overwritten(self) -> bool:
        return self._stamp_in_file() not in self._stamps

    def _stamp_in_file(self) -> int | None:
        self._raw.seek(_STAMP_OFFSET)
        return int.from_bytes(stamp, signed=True) if (stamp := self._raw.read(4)) else None

    async def _checkpoint(self) -> None:
        (data_version,) = await self._run("PRAGMA data_version")
        if data_version == self._data_version:
            return
        stamp = secrets.randbits(31)
        self._stamps.add(stamp)
        async with self._database.write_lock():
            await self._run(f"PRAGMA application_id = {stamp}")
        # A passive checkpoint blocks no writer. It stops at the first frame that a reader still needs.
        is_busy, frames, copied = await self._run("PRAGMA wal_checkpoint(PASSIVE)")
        if not is_busy and copied == frames:
            self._data_version, self._stamps = data_version, {stamp}

    async def _run(self, pragma: str) -> tuple[int, ...]:
        row: tuple[int, ...] = await asyncio.to_thread(lambda: self._connection.execute(pragma).fetchone())
        return row

    async def _rescue(self) -> None:
        """Saves what it can, and closes every connection so that a new file of this name can be used."""
        await self._database.close_when_idle()
        wal, shm, _ = side_files(self._file)
        if self._is_overwritten():
            # Closing would copy the log into the other database, and so ruin that too.
            if self._is_original(wal):
                os.truncate(wal, 0)
            outcome = "What it held before is gone. To replace a database, stop the server first"
        elif self._is_original(self._file):
            await asyncio.to_thread(truncate_wal, self._connection)
            outcome = f"Every game is saved in {self._file}"
        else:
            copy = await asyncio.to_thread(self._copy)
            # SQLite would apply these files to the next database with this name.
            for each in filter(self._is_original, (wal, shm)):
                each.unlink()
            outcome = f"Every game is rescued to {copy}. To go on with them, rename it to {self._file.name}"
        self._connection.close()
        self.outcome = outcome
        log.error(outcome)

    def _copy(self) -> Path:
        copy = self._file.with_name(f"{self._file.name}.rescued-{datetime.now(UTC):%Y%m%d-%H%M%S}")
        create_file(copy)
        try:
            with closing(connect(copy, seconds_to_wait=0)) as target:
                self._connection.backup(target)
        except sqlite3.Error:
            copy.unlink()
            raise
        with suppress(sqlite3.Error):  # If the file was only moved, this brings it up to date too.
            truncate_wal(self._connection)
        return copy

    def _is_original(self, file: Path) -> bool:
        return _inode(file) == self._inodes[file]


def _inode(file: Path) -> _Inode:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
