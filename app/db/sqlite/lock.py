"""Keeps a second server off a SQLite file. The host's commands do not take this lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from app.db.errors import Unusable
from app.db.sqlite.files import create_file, side_files


@contextmanager
def server_lock(file: Path) -> Iterator[None]:
    """The lock is a transaction on an empty database beside the file, so it ends even after a crash."""
    lock = side_files(file).lock
    create_file(lock)
    with closing(sqlite3.connect(lock, timeout=0, isolation_level=None)) as connection:
        try:
            connection.executescript("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise Unusable(f"{lock.name} cannot be locked: {error}") from None
            raise Unusable("another server is using it. Stop that first; several need PostgreSQL") from None
        yield
