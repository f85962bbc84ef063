"""Backs up the SQLite file before a migration, and deletes those backups later."""

import glob
import logging
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from app.db.backup.dump import dump
from app.db.backup.file import BadBackup, Reader, atomic_write
from app.db.errors import Unusable, cause_of
from app.db.one_off import one_off

log = logging.getLogger(__name__)

DAYS_KEPT = 7


async def back_up(url: URL, file: Path, next_revision: str) -> Path:
    """Writes a backup beside the database, and returns its path. Raises `Unusable`."""
    backup = file.with_name(f"{file.name}.before-{next_revision}.gz")
    for partial in _backups_of(file, ".*.partial"):
        partial.unlink()
    try:
        with atomic_write(backup) as target:
            await one_off(url, lambda connection: dump(connection, target, lambda *_: None))
    except (OSError, BadBackup) as error:
        raise Unusable(f"it has to be migrated, and cannot be backed up first: {cause_of(error)}") from error
    return backup


async def delete_expired(file: Path) -> None:
    for backup in _backups_of(file):
        with suppress(FileNotFoundError):
            if time.time() - backup.stat().st_mtime > DAYS_KEPT * 24 * 3600:
                backup.unlink()
                log.info("%s is deleted, after %s days", backup, DAYS_KEPT)


def delete_if_naming(file: Path, erased: Collection[str]) -> None:
    """Deletes the backups that name an erased player, and no others, or any stranger could delete them."""
    for backup in _backups_of(file):
        with suppress(FileNotFoundError):
            if _names_any(backup, erased):
                backup.unlink()
                log.info("%s is deleted, because a player in it has deleted their identity", backup)


def _backups_of(file: Path, ending: str = "") -> list[Path]:
    return list(file.parent.glob(f"{glob.escape(file.name)}.before-[0-9][0-9][0-9][0-9].gz{ending}"))


def _names_any(backup: Path, players: Collection[str]) -> bool:
    with backup.open("rb") as source, suppress(BadBackup):
        reader = Reader(source)
        for contents in reader.heading.tables:
            rows = list(reader.rows(contents.rows, [object] * len(contents.columns)))
            if contents.table == "players":
                id_column, name = map(contents.columns.index, ("id", "name"))
                return any(row[name] is not None and row[id_column] in players for row in rows)
    return True  # A damaged backup cannot be restored, and may name anybody.
