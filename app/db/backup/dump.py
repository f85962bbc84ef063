"""Writes a backup from one consistent snapshot, so servers may keep running."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import IO, Any, TypeAlias

from sqlalchemy import Connection, select

from app.db.backup import file
from app.db.backup.file import Contents, Heading
from app.db.backup.schema import count_rows, initial_row_counts, reflect
from app.db.one_off import require_schema

Progress: TypeAlias = Callable[[int, int], None]
"""Is called with how many more rows are done, and how many there are in all."""

ROWS_AT_ONCE = 1000


def dump(connection: Connection, target: IO[bytes], progress: Progress) -> Heading:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    else:
        connection.exec_driver_sql("BEGIN")
    revision = require_schema(connection)
    tables = reflect(connection, initial_row_counts(revision))
    contents = [
        Contents(str(table.name), [str(column.name) for column in table.c], count_rows(connection, table))
        for table in tables
    ]
    heading = Heading(file.FORMAT, file.VERSION, revision, datetime.now(UTC), contents)

    def batches() -> Iterator[list[tuple[Any, ...]]]:
        for table in tables:
            query = select(table).execution_options(yield_per=ROWS_AT_ONCE)
            for rows in connection.execute(query).partitions():
                yield [tuple(row) for row in rows]
                progress(len(rows), heading.rows)

    file.write(target, heading, batches())
    return heading
