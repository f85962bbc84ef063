"""Alembic's entry point. The server passes its connection; the `alembic` command uses the settings."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from app.settings import read_settings
from app.store.database import Database
from app.store.models import Row
from app.store.url import read_url


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Row.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_run() -> None:
    database = Database(read_url(read_settings().database_url))
    try:
        async with database.write() as connection:
            await connection.run_sync(run)
    finally:
        await database.close()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
