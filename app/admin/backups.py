"""Makes backups on an admin's schedule. Of several nodes, the first to find one due makes it."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import select, update

from app.admin.backup_folder import BackupFile, BackupFolder
from app.admin.models import BackupScheduleRow
from app.db.database import Database, now
from app.http.bodies import RequestBody
from app.settings import SetupError
from app.tables.model.pace import HOUR
from app.tasks import Shutdown, attempt

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 60
USUALLY_KEPT = 7
_RETRY_AFTER = HOUR
"""For a backup that has failed, or whose node died meanwhile."""


class BackupSchedule(RequestBody):
    every_hours: Annotated[int, Meta(ge=1, le=24 * 31)] | None
    """None turns the schedule off."""
    keep: Annotated[int, Meta(ge=1, le=1000)]


class BackupStatus(Struct):
    every_hours: int | None
    keep: int
    due_at: int | None
    last_at: int | None
    """When the latest backup was finished, by any node."""
    failure: str | None
    folder: str
    files: list[BackupFile]
    """Those that this node finds in the folder."""


class Backups:
    def __init__(self, database: Database, folder: BackupFolder, shutdown: Shutdown) -> None:
        self._database = database
        self._folder = folder
        self._shutdown = shutdown
        self._writing = asyncio.Lock()

    async def status(self) -> BackupStatus:
        status = BackupStatus(None, USUALLY_KEPT, None, None, None, str(self._folder.path), [])
        with suppress(OSError):  # If the folder cannot be used, a backup says why.
            status.files = await asyncio.to_thread(self._folder.files)
        for row in await self._database.fetch(select(BackupScheduleRow)):
            status.every_hours, status.keep, status.due_at = row.every_hours, row.keep, row.due_at
            status.last_at, status.failure = row.finished_at, row.failure
        status.last_at = max(status.last_at or 0, *(file.at for file in status.files), 0) or None
        return status

    async def schedule(self, wanted: BackupSchedule) -> None:
        """The next backup is due that long after the last, so the first is due at once."""
        hours, last_at = wanted.every_hours, (await self.status()).last_at
        due_at = None if hours is None else max(now(), (last_at or 0) + hours * HOUR)
        await self._store(every_hours=hours, keep=wanted.keep, due_at=due_at)

    async def make(self) -> None:
        """Makes a backup now. A failure is kept for `status`."""
        async with self._writing:
            keep = (await self.status()).keep
            try:
                await asyncio.to_thread(self._folder.write, keep, self._shutdown.is_set)
            except SetupError as error:
                log.warning("A backup failed. %s", str(error))
                await self._store(failure=str(error))
                return
            await self._store(finished_at=now(), failure=None)
            async with self._database.statement() as connection:
                hours = BackupScheduleRow.every_hours.cast(BackupScheduleRow.due_at.type)
                await connection.execute(update(BackupScheduleRow).values(due_at=hours * HOUR + now()))

    async def make_if_due(self) -> None:
        is_due = BackupScheduleRow.due_at <= now()
        if await self._database.fetch(select(BackupScheduleRow.id).where(is_due)):
            take = update(BackupScheduleRow).where(is_due).values(due_at=now() + _RETRY_AFTER)
            async with self._database.statement() as connection:
                is_ours = (await connection.execute(take)).rowcount
            if is_ours:
                await self.make()

    async def run(self) -> None:
        while not self._shutdown.is_set():
            await attempt(self.make_if_due())
            await self._shutdown.pause(SECONDS_BETWEEN_CHECKS)

    async def _store(self, **values: object) -> None:
        put = self._database.insert(BackupScheduleRow).values({"id": 1, "keep": USUALLY_KEPT} | values)
        async with self._database.statement() as connection:
            await connection.execute(put.on_conflict_do_update(index_elements=["id"], set_=values))
