"""Alembic's entry point. The server passes its connection; the `alembic` command uses the settings."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from app.db.one_off import one_off
from app.db.url import read_url
from app.server.schema import METADATA
from app.settings import read_settings


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=METADATA, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


def run_and_commit(connection: Connection) -> None:
    run(connection)
    connection.commit()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(one_off(read_url(read_settings().database_url), run_and_commit))
