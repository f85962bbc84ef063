"""New databases of both kinds for a test, either empty or copied from one that is migrated already."""

import shutil
from functools import cache

import pytest
from sqlalchemy import NullPool, create_engine

from app.db.backup.schema import initial_row_counts, reflect
from app.db.migrate import upgrade
from tests.rig.parts import migrate

DATABASES = ["sqlite", "postgresql"]

sqlite_only = pytest.mark.parametrize("database_kind", ["sqlite"])
"""For a test with `server`, `parts` or `database_url` whose SQL, if any, other tests run on both kinds."""


class Databases:
    """Gives URLs. The migrations run once for each kind, since a copy costs a small part of them."""

    def __init__(self, new_folder, postgres):
        self._new_folder, self._postgres = new_folder, postgres
        self._template = cache(lambda kind: migrate(self.empty(kind)))

    def empty(self, kind):
        if kind == "sqlite":
            return f"sqlite:///{self._new_folder() / 'ludi.sqlite3'}"
        return self._postgres().new_database()

    def migrated(self, kind, file=None):
        """`file` is where a SQLite database goes."""
        if kind == "sqlite":
            template = self._template(kind).removeprefix("sqlite:///")
            return f"sqlite:///{shutil.copy(template, file or self._new_folder())}"
        return self._postgres().new_database(template=self._template(kind).rpartition("/")[2])


def copy_at_revision(sqlite_url, revision, file):
    """A copy of a database with only the tables and columns of an earlier revision. Gives its URL."""
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("ATTACH ? AS later", (sqlite_url.removeprefix("sqlite:///"),))
        upgrade(connection, revision)
        for table in reflect(connection, initial_row_counts(revision)):
            columns = ", ".join(table.c.keys())
            connection.exec_driver_sql(
                f"REPLACE INTO main.{table} ({columns}) SELECT {columns} FROM later.{table}"
            )
    return f"sqlite:///{file}"
