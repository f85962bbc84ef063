"""Opens a database: checks it, backs it up, migrates it, and starts a server's periodic checks of it."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from sqlalchemy import URL, Connection

from app.db.backup import automatic
from app.db.database import Database
from app.db.errors import as_setup_error
from app.db.migrate import lock_schema, revisions, upgrade, wait_for_revision
from app.db.one_off import one_off
from app.db.pooler import require_own_sessions
from app.db.requirements import require_complete, require_suitable, require_usable_file
from app.db.sqlite.files import create_file
from app.db.sqlite.guard import guarding
from app.db.sqlite.lock import server_lock
from app.db.stalled import end_stalled_sessions, stall_timeout_sql
from app.db.url import file_of
from app.tasks import every

log = logging.getLogger(__name__)

SECONDS_FOR_A_MIGRATION_TO_STALL = 30
"""How long a migration may be idle between two statements. A statement itself may take any time."""


@asynccontextmanager
async def open_database(url: URL, *, serving: bool) -> AsyncIterator[Database]:
    """Raises `SetupError` if the database cannot be used, and on exit if its file was lost meanwhile."""
    file = file_of(url)
    async with AsyncExitStack() as stack:
        with as_setup_error(url):
            if file:
                require_usable_file(file)
                if not file.exists():
                    create_file(file)
                if serving:
                    stack.enter_context(server_lock(file))
            database = Database(url)
            stack.push_async_callback(database.close)
            if not file:
                await require_own_sessions(database.engine)
            async with database.engine.connect() as connection:
                await connection.run_sync(require_suitable)
            if serving and not file:
                await stack.enter_async_context(every(1, partial(end_stalled_sessions, database.engine)))
            await _migrate(url)
            async with database.engine.connect() as connection:
                await connection.run_sync(require_complete)
            if serving and file:
                await stack.enter_async_context(guarding(database, file))
                await automatic.delete_expired(file)
                await stack.enter_async_context(every(3600, partial(automatic.delete_expired, file)))
        yield database


async def _migrate(url: URL) -> None:
    revision, latest = await one_off(url, wait_for_revision), revisions()[0]
    if revision == latest:
        return
    saved = await automatic.back_up(url, file, latest) if revision and (file := file_of(url)) else None
    await one_off(url, _upgrade)
    if revision:
        kept = f" A backup from before is in {saved} for {automatic.DAYS_KEPT} days" if saved else ""
        log.info("The database was migrated from schema %s to %s.%s", revision, latest, kept)


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(stall_timeout_sql(SECONDS_FOR_A_MIGRATION_TO_STALL))
    lock_schema(connection)
    upgrade(connection)
    connection.commit()
