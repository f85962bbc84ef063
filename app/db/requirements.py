"""What a server needs of its database. Each check raises `Unusable`, which names what is lacking."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, func, select, text
from sqlalchemy.exc import OperationalError

from app.db.errors import Unusable, cause_of
from app.db.models import ClockRow, Row
from app.db.sqlite.files import side_files

_OLDEST_SQLITE = (3, 35)
"""For RETURNING and DROP COLUMN."""
_OLDEST_POSTGRESQL = 12
"""For plan_cache_mode."""
_ENCODINGS = ("UTF8", "SQL_ASCII")
"""SQL_ASCII stores any bytes unchanged, so it can hold UTF-8 too."""

_MISSING_PRIVILEGES = text("""
    SELECT current_user, privilege, name
    FROM unnest(CAST(:tables AS text[])) AS name,
        unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
    WHERE NOT has_table_privilege(name, privilege)
""")


def require_usable_file(file: Path) -> None:
    """Checks the file and its folder before SQLite does, which gives one vague error for all such faults."""
    folder = next(each for each in file.parents if os.path.lexists(each))
    if not folder.is_dir():
        raise Unusable(f"{folder} is not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise Unusable(f"the folder {folder} is read-only for this user")
    for each in filter(Path.exists, [file, *side_files(file)]):
        name = "it" if each == file else each.name
        if not each.is_file():
            raise Unusable(f"{name} is {'a folder, not a file' if each.is_dir() else 'not a plain file'}")
        if not os.access(each, os.R_OK):
            raise Unusable(f"{name} cannot be read by this user")
        if not os.access(each, os.W_OK):
            raise Unusable(f"{name} is read-only for this user")


def require_suitable(connection: Connection) -> None:
    """Checks the database's version, features and encoding. Call it before anything is written."""
    if connection.dialect.name == "sqlite":
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            oldest = ".".join(map(str, _OLDEST_SQLITE))
            raise Unusable(
                f"this Python has SQLite {sqlite3.sqlite_version}, and {oldest} or later is needed"
            )
        try:
            connection.execute(text("SELECT * FROM json_each('[]')"))
        except OperationalError as error:
            if "json_each" not in cause_of(error):
                raise
            raise Unusable("this Python's SQLite was built without JSON") from None
        return
    version = int(connection.execute(text("SHOW server_version_num")).scalar_one()) // 10_000
    if version < _OLDEST_POSTGRESQL:
        raise Unusable(f"it is PostgreSQL {version}, and {_OLDEST_POSTGRESQL} or later is needed")
    if (encoding := connection.scalar(text("SHOW server_encoding"))) not in _ENCODINGS:
        raise Unusable(
            f"its encoding is {encoding}, which cannot hold every name. Create one with ENCODING 'UTF8';"
            " `ludi backup` and `ludi restore` move the games there"
        )
    if connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Unusable("it is read-only, as a standby or through default_transaction_read_only")


def require_complete(connection: Connection) -> None:
    """Checks, after migrating, that every table and column exists and that this user may use it."""
    if connection.dialect.name == "postgresql":
        missing = connection.execute(_MISSING_PRIVILEGES, {"tables": list(Row.metadata.tables)}).first()
        if missing:
            raise Unusable("the user {} lacks the privilege {} on the table {}".format(*missing))
    for table in Row.metadata.sorted_tables:
        connection.execute(select(table).limit(0))
    if connection.scalar(select(func.count()).select_from(ClockRow)) != 1:
        raise Unusable("it is damaged: the table clock should have one row")
