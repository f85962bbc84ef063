"""Brings a database's schema up to date when the server starts."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.settings import SetupError
from app.store.database import Database, cause_of
from app.store.url import describe

_MIGRATION_LOCK = int.from_bytes(b"ludi")


def _scripts() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"


async def migrate(database: Database) -> None:
    url = database.url
    try:
        if url.get_backend_name() == "sqlite" and url.database:
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        async with database.engine.begin() as connection:
            await connection.run_sync(_upgrade)
    except Exception as error:
        raise SetupError(f"Cannot use the database ({describe(url)}): {cause_of(error)}.") from error


def _upgrade(connection: Connection) -> None:
    # One transaction, and one process at a time: a migration happens whole or not at all.
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise ValueError("it was written by a newer release of Ludi Romani, or by another program")
    command.upgrade(config, "head")
