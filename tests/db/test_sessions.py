"""What the database's own settings cannot do to the server, its migrations and its backups."""

import asyncio

import pytest
from sqlalchemy import text

from app.db import opening, sessions
from app.db.one_off import one_off
from app.db.url import read_url
from tests.rig.parts import idle_parts
from tests.rig.server import sql


def database_with(postgres, *settings):
    url = postgres.new_database()
    for setting in settings:
        sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}")
    return url


async def test_a_migration_may_take_longer_than_any_other_statement(postgres, monkeypatch):
    url, upgrade = database_with(postgres, "statement_timeout = 500"), opening.upgrade

    def slowly(connection):
        connection.exec_driver_sql("SELECT pg_sleep(1.1)")
        upgrade(connection)

    monkeypatch.setattr(sessions, "SECONDS_TO_ANSWER", 1)
    monkeypatch.setattr(opening, "upgrade", slowly)
    async with idle_parts(url, serving=True) as parts, parts.database.read() as connection:
        assert await connection.scalar(text("SHOW statement_timeout")) == "1s"


async def test_so_may_a_backup_into_a_slow_pipe(postgres):
    url = database_with(postgres, "idle_in_transaction_session_timeout = 100")

    def pausing(connection):
        connection.exec_driver_sql("SELECT 1")
        connection.connection.dbapi_connection.run_async(lambda _: asyncio.sleep(0.3))
        return connection.scalar(text("SELECT 'done'"))

    assert await one_off(read_url(url), pausing) == "done"


@pytest.mark.parametrize(("given", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
async def test_a_commit_always_waits_for_the_disk(postgres, given, used):
    async with idle_parts(database_with(postgres, f"synchronous_commit = {given}")) as parts:
        assert await parts.database.fetch_on_write_connection("SHOW synchronous_commit", []) == [(used,)]
        async with parts.database.write() as connection:
            assert await connection.scalar(text("SHOW synchronous_commit")) == used
