"""Restores a backup in one transaction: at the revision that it was made at, and then migrated."""

from itertools import islice

from sqlalchemy import Connection, Table, insert, inspect, text
from sqlalchemy.exc import IntegrityError, OperationalError

from app.db.backup.dump import ROWS_AT_ONCE, Progress
from app.db.backup.file import BadBackup, Contents, Reader, from_a_newer_release
from app.db.backup.schema import REVISION_TABLE, count_rows, initial_row_counts, reflect
from app.db.errors import Unusable, cause_of
from app.db.migrate import lock_schema, revision_of, revisions, upgrade
from app.db.pooler import is_pooled
from app.db.requirements import require_suitable

_OTHER_SESSIONS = text(
    "SELECT state, lower(query) FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL"
)
_KEPT_BY_A_POOLER = {("idle", query) for query in ("", "discard all", "select 1")}
"""Sessions that no client has: they are new, or the pooler has reset or tested them."""


def load(connection: Connection, backup: Reader, progress: Progress, *, replace: bool) -> None:
    heading = backup.heading
    if heading.revision not in revisions():
        raise from_a_newer_release()
    require_suitable(connection)
    _lock_exclusively(connection)
    if revision := revision_of(connection):
        if not replace:
            _require_unused(connection, revision)
        _drop_schema(connection, revision)

    upgrade(connection, heading.revision)
    tables = {table.name: table for table in reflect(connection, initial_row_counts(heading.revision))}
    if {name: set(table.c.keys()) for name, table in tables.items()} != {
        contents.table: set(contents.columns) for contents in heading.tables
    }:
        raise BadBackup(f"its tables and columns are not those of schema {heading.revision}")
    if connection.dialect.name == "postgresql":
        # Deferred checks would pile up in memory, and no table can be altered while any are pending.
        connection.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
    for table in reversed(tables.values()):
        connection.execute(table.delete())
    for contents in heading.tables:
        _fill(connection, tables[contents.table], contents, backup, progress)
    backup.finish()
    upgrade(connection)
    connection.commit()


def _lock_exclusively(connection: Connection) -> None:
    """Locks others out. A running server would add moves from its memory to the restored journals."""
    in_use = Unusable("a server or another program is connected to it. Stop that first")
    if connection.dialect.name == "postgresql":
        lock_schema(connection)  # A server that starts from now on waits here.
        others = {tuple(row) for row in connection.execute(_OTHER_SESSIONS)}
        if others - _KEPT_BY_A_POOLER if is_pooled(connection) else others:
            raise in_use
        return
    try:
        # In WAL mode, this lock is refused for as long as anyone else has the file open.
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")
        connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        connection.exec_driver_sql("BEGIN EXCLUSIVE")
    except OperationalError as error:
        if "locked" not in cause_of(error):
            raise
        raise in_use from None


def _require_unused(connection: Connection, revision: str) -> None:
    initial = initial_row_counts(revision)
    rows = {table.name: count_rows(connection, table) for table in reflect(connection, initial)}
    if held := [f"{name}: {count:,}" for name, count in rows.items() if count > initial[name]]:
        raise Unusable(f"it holds data ({', '.join(held)}). --force replaces all of it with the backup")


def _drop_schema(connection: Connection, revision: str) -> None:
    names = {*initial_row_counts(revision), REVISION_TABLE} & set(inspect(connection).get_table_names())
    for table in reversed(reflect(connection, names)):
        table.drop(connection)


def _fill(
    connection: Connection, table: Table, contents: Contents, backup: Reader, progress: Progress
) -> None:
    rows = backup.rows(contents.rows, [table.c[name].type.python_type | None for name in contents.columns])
    while batch := [dict(zip(contents.columns, row, strict=True)) for row in islice(rows, ROWS_AT_ONCE)]:
        try:
            connection.execute(insert(table), batch)
        except IntegrityError as error:
            raise BadBackup(f"it is damaged ({cause_of(error)})") from None
        progress(len(batch), backup.heading.rows)
