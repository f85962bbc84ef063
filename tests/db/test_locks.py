"""Another session holds a lock in PostgreSQL and does not let go."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import asyncpg
import pytest

from app.db import opening
from app.db.errors import Locked
from app.db.migrate import lock_schema
from app.db.one_off import one_off
from app.db.stalled import end_stalled_sessions, stall_timeout_sql
from app.db.url import read_url
from app.tables.journal import writer as journal
from tests.rig.journal_writes import chat_write, create_write
from tests.rig.parts import idle_parts
from tests.rig.server import TIMEOUT, soon, sql

pytestmark = pytest.mark.usefixtures("micatio")

WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def database_kind():
    return "postgresql"


@asynccontextmanager
async def holding(database_url, *statements):
    session = await asyncpg.connect(database_url)
    try:
        await session.execute("; ".join(["BEGIN", *statements]))
        yield session
    finally:
        await session.close()


async def new_tables(parts, count):
    host, _ = await parts.players.create("Livia")
    writes = [create_write(host) for _ in range(count)]
    await asyncio.gather(*map(parts.journal.append, writes))
    return [write.after for write in writes]


def moving(table):
    """Without a line of chat, an entry takes the one statement that moves take."""
    return replace(chat_write(table, "1"), chat=None)


@pytest.mark.parametrize("writing", [moving, lambda table: chat_write(table, "1")], ids=["move", "chat"])
async def test_only_the_locked_tables_wait_even_within_a_batch(parts, database_url, writing, monkeypatch):
    monkeypatch.setattr(journal, "SECONDS_FOR_A_LOCK", TIMEOUT)
    later, same_batch, *locked = await new_tables(parts, 10)
    lock = f"UPDATE tables SET version = 0 WHERE code NOT IN ('{later.code}', '{same_batch.code}')"
    async with holding(database_url, lock):
        waiting = [asyncio.create_task(parts.journal.append(writing(table))) for table in locked]
        assert await parts.journal.append(writing(same_batch))
        assert await parts.journal.append(writing(later))
        await parts.database.ping()
        assert not any(task.done() for task in waiting)
    assert all(await asyncio.gather(*waiting))


async def test_a_table_that_stays_locked_is_refused_and_leaves_no_session_waiting(
    parts, database_url, monkeypatch, caplog
):
    monkeypatch.setattr(journal, "SECONDS_FOR_A_LOCK", 0.2)
    (table,) = await new_tables(parts, 1)
    async with holding(database_url, "UPDATE tables SET version = 0"):
        with pytest.raises(Locked):
            await parts.journal.append(moving(table))
        assert not sql(database_url, WAITING)
        await parts.database.ping()
    assert caplog.messages == [f"Table {table.code} is locked by another session of the database"]
    assert await parts.journal.append(moving(table))


async def test_a_node_is_not_ready_while_no_table_can_be_written(parts, database_url):
    async with holding(database_url, "LOCK journal IN SHARE MODE"):
        with pytest.raises(Locked):
            await parts.database.ping()
    await parts.database.ping()


async def test_the_clock_runs_on_without_waiting_for_its_row(parts, database_url):
    async with holding(database_url, "UPDATE clock SET reading = reading"):
        await parts.clock.sync()
        assert parts.clock.now() > 0
    await parts.database.ping()


async def test_requests_that_wait_for_one_player_leave_connections_for_moves_and_reads(parts, database_url):
    (table,) = await new_tables(parts, 1)
    async with holding(database_url, "UPDATE players SET name = name"):
        renamings = asyncio.gather(*(parts.players.rename(table.host, "Julia") for _ in range(12)))
        await soon(lambda: sql(database_url, WAITING))
        assert await parts.journal.append(chat_write(table, "1"))
        assert await parts.players.names([table.host]) == {table.host: "Livia"}
    await renamings


async def test_only_a_stalled_session_of_a_server_that_holds_others_up_is_ended(parts, database_url):
    players = [(await parts.players.create(name))[0] for name in ("Stalled", "Slow", "Host", "Harmless")]
    stalled, slow, hosts, harmless = (f"UPDATE players SET name = '' WHERE id = '{p}'" for p in players)
    async with (
        holding(database_url, stall_timeout_sql(0), stalled) as ended,
        holding(database_url, stall_timeout_sql(TIMEOUT), slow) as within_its_time,
        holding(database_url, hosts) as of_the_host,
        holding(database_url, stall_timeout_sql(0), harmless) as in_nobodys_way,
    ):
        renamings = [asyncio.create_task(parts.players.rename(player, "Julia")) for player in players[:3]]
        await soon(lambda: len(sql(database_url, WAITING)) == 3)
        await end_stalled_sessions(parts.database.engine)
        await renamings[0]
        await soon(ended.is_closed)
        for session in (within_its_time, of_the_host, in_nobodys_way):
            await session.execute("ROLLBACK")
        await asyncio.gather(*renamings)


async def test_so_is_one_that_stalls_between_the_messages_of_a_statement(parts, database_url):
    """PostgreSQL counts it as active, and none of its timeouts applies."""
    player, _ = await parts.players.create("Livia")
    async with holding(database_url, stall_timeout_sql(0), "UPDATE players SET name = ''") as session:
        await session.prepare("SELECT 1 FROM tokens")
        state = "SELECT state FROM pg_stat_activity WHERE pid = :pid"
        assert sql(database_url, state, pid=session.get_server_pid()) == [("active",)]
        async with idle_parts(database_url, serving=True):
            await parts.players.rename(player, "Julia")


async def test_so_is_a_listener_that_lets_the_queue_of_notices_grow(parts, database_url):
    listener = await asyncpg.connect(database_url)
    await listener.execute(f"{stall_timeout_sql(0)}; LISTEN news")
    listener._transport.pause_reading()
    sql(database_url, "SELECT pg_notify('news', n || repeat('x', 7000)) FROM generate_series(1, 3000) AS n")
    state = f"SELECT wait_event FROM pg_stat_activity WHERE pid = {listener.get_server_pid()}"
    await soon(lambda: sql(database_url, state) == [("ClientWrite",)])
    await end_stalled_sessions(parts.database.engine)
    await soon(lambda: not sql(database_url, state))
    listener.terminate()


async def test_a_node_that_stalls_in_a_migration_is_ended_and_another_makes_it(postgres, monkeypatch):
    database_url = postgres.new_database()
    monkeypatch.setattr(opening, "SECONDS_FOR_A_MIGRATION_TO_STALL", 0)
    has_stalled, upgrade = asyncio.Event(), opening.upgrade

    def stall(connection):
        monkeypatch.undo()
        has_stalled.set()
        upgrade(connection, "0001")
        connection.connection.dbapi_connection.run_async(lambda driver: soon(driver.is_closed))

    monkeypatch.setattr(opening, "upgrade", stall)
    first = asyncio.create_task(one_off(read_url(database_url), opening._upgrade))
    await has_stalled.wait()
    async with idle_parts(database_url, serving=True) as parts:
        await parts.players.create("Livia")
    assert isinstance((await asyncio.gather(first, return_exceptions=True))[0], Exception)


async def test_a_start_waits_for_a_restore(parts, database_url, caplog):
    caplog.set_level("INFO", "app")

    async def start():
        async with idle_parts(database_url, serving=True):
            pass

    def restore(connection):
        lock_schema(connection)
        starting = asyncio.create_task(start())
        connection.connection.dbapi_connection.run_async(lambda _: soon(lambda: sql(database_url, WAITING)))
        return starting

    await (await one_off(read_url(database_url), restore))
    assert caplog.messages == ["Waiting for another process, which is migrating or restoring the database"]
