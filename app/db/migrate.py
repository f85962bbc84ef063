"""Migrates a database to a revision of the schema."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.db.errors import Unusable

log = logging.getLogger(__name__)

_MIGRATION_LOCK = int.from_bytes(b"ludi")


def _scripts() -> Path:
    """The folder of migrations: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"


def revisions() -> list[str]:
    """The revisions that this release knows, the newest first."""
    return [script.revision for script in ScriptDirectory(str(_scripts())).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or None if it has no schema. Raises `Unusable` for an unknown revision."""
    heads = MigrationContext.configure(connection).get_current_heads()
    if not set(revisions()).issuperset(heads):
        raise Unusable("it was written by a newer release of Ludi Romani, or by another program")
    return heads[0] if heads else None


def wait_for_revision(connection: Connection) -> str | None:
    """Like `revision_of`, but waits for any migration or restore to end. It keeps no lock afterwards."""
    if connection.dialect.name == "postgresql":
        connection.execution_options(isolation_level="AUTOCOMMIT")
        if not connection.scalar(select(func.pg_try_advisory_xact_lock_shared(_MIGRATION_LOCK))):
            log.info("Waiting for another process, which is migrating or restoring the database")
            connection.execute(select(func.pg_advisory_xact_lock_shared(_MIGRATION_LOCK)))
    return revision_of(connection)


def lock_schema(connection: Connection) -> None:
    """Begins a transaction that only one process can have at a time, so that a migration is atomic."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def upgrade(connection: Connection, revision: str = "head") -> None:
    revision_of(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    command.upgrade(config, revision)
