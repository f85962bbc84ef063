"""Lists this program's SQL tables. A database may hold another program's too, which are never touched."""

from collections.abc import Collection, Mapping
from functools import cache

from sqlalchemy import Connection, MetaData, NullPool, Table, create_engine, func, inspect, select

from app.db.migrate import upgrade

REVISION_TABLE = "alembic_version"


@cache
def initial_row_counts(revision: str) -> Mapping[str, int]:
    """The tables that the migrations create up to a revision, and how many rows they insert into each."""
    with create_engine("sqlite://", poolclass=NullPool).connect() as scratch:
        upgrade(scratch, revision)
        names = set(inspect(scratch).get_table_names()) - {REVISION_TABLE}
        return {table.name: count_rows(scratch, table) for table in reflect(scratch, names)}


def reflect(connection: Connection, names: Collection[str]) -> list[Table]:
    """Reads the tables' definitions, and sorts each after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=list(names))
    return found.sorted_tables


def count_rows(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
