"""Creates and opens SQLite's files."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

PRAGMAS = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # On macOS, a plain fsync leaves the data in the drive's cache.
    "PRAGMA secure_delete = ON",
    "PRAGMA foreign_keys = ON",
)
"""Run on every new connection."""


class SideFiles(NamedTuple):
    """The files beside a database that a server is using."""

    wal: Path
    shm: Path
    lock: Path


def side_files(file: Path) -> SideFiles:
    return SideFiles(*(file.with_name(f"{file.name}-{ending}") for ending in SideFiles._fields))


def create_file(file: Path) -> None:
    """Creates an empty database that only its owner can read, since it will hold every table's secrets."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)


def connect(file: Path, *, seconds_to_wait: float) -> sqlite3.Connection:
    """A blocking connection, for work on the file as a whole. Each statement is its own transaction."""
    connection = sqlite3.connect(file, seconds_to_wait, isolation_level=None, check_same_thread=False)
    try:
        for pragma in PRAGMAS:
            connection.execute(pragma)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def truncate_wal(connection: sqlite3.Connection) -> None:
    """Moves all of the write-ahead log into the main file, and truncates the log."""
    is_busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy:
        error = sqlite3.OperationalError("another program is using the database")
        error.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise error
