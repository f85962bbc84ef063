"""Writes backups into the server's folder for them, lists them, and deletes the oldest."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import platformdirs
from msgspec import Struct
from sqlalchemy import URL

from app.db.backup.dump import dump
from app.db.backup.file import BadBackup, atomic_write
from app.db.one_off import run_one_off
from app.db.url import file_of
from app.settings import SetupError

_OWN = "ludi-????-??-??-??????.gz"
_SECONDS_UNTIL_ABANDONED = 3600


class BackupFile(Struct):
    name: str
    size: int
    at: int


class BackupFolder:
    """Its methods block. It deletes only files that it has named itself."""

    def __init__(self, url: URL, chosen: Path | None) -> None:
        file = file_of(url)
        self.path = (
            chosen or (file.parent if file else platformdirs.user_data_path("ludi-romani")) / "backups"
        )
        self._url = url

    def files(self) -> list[BackupFile]:
        """The newest first."""
        found = ((path.name, path.stat()) for path in self.path.glob("*.gz"))
        files = (BackupFile(name, stat.st_size, stat.st_mtime_ns // 1_000_000) for name, stat in found)
        return sorted(files, key=lambda file: -file.at)

    def write(self, keep: int, is_stopping: Callable[[], bool]) -> None:
        """Raises `SetupError`. Older backups go only once the new one is whole."""

        def check(*_progress: int) -> None:
            if is_stopping():
                raise BadBackup("the server stopped first")

        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._delete_abandoned()
            new = self.path / f"ludi-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.gz"
            with atomic_write(new) as target:
                run_one_off(self._url, lambda connection: dump(connection, target, check))
            for old in sorted(set(self.path.glob(_OWN)) - {new}, reverse=True)[keep - 1 :]:
                old.unlink(missing_ok=True)
        except (OSError, BadBackup) as error:
            raise SetupError(f"Cannot write to {self.path}: {getattr(error, 'strerror', error)}.") from None

    def _delete_abandoned(self) -> None:
        for partial in self.path.glob(f"{_OWN}.*.partial"):
            if time.time() - partial.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                partial.unlink(missing_ok=True)
