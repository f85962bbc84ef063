"""PostgreSQL says why it ends a connection before it closes it. A query may fall between the two."""

import asyncio
from contextlib import asynccontextmanager, suppress

import asyncpg
import pytest
from sqlalchemy.exc import DBAPIError

from app.cluster.bus import Bus
from app.db.database import Database
from app.db.url import read_url
from tests.rig.offline_table import refused

END_THE_OTHERS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid()
"""


@asynccontextmanager
async def slow_to_close(postgres):
    """A database whose closing of a connection never arrives, and a function that ends its connections."""
    url, ended = postgres.new_database(), asyncio.Event()

    async def pass_on(source, target):
        with suppress(OSError):
            while data := await source.read(65536):
                target.write(data)
        ended.set()

    async def relay(near, to_near):
        far, to_far = await asyncio.open_connection("127.0.0.1", postgres.port)
        answers = asyncio.create_task(pass_on(far, to_near))
        try:
            await pass_on(near, to_far)
        finally:
            answers.cancel()
            to_far.close()
            to_near.close()

    async def end_connections():
        connection = await asyncpg.connect(url)
        await connection.execute(END_THE_OTHERS)
        await ended.wait()
        await connection.close()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy, asyncio.timeout(60):
        database = Database(read_url(url).set(port=proxy.sockets[0].getsockname()[1]))
        try:
            yield database, end_connections
        finally:
            await database.close()


async def test_a_query_is_refused_as_unavailable_and_the_next_one_works(postgres, monkeypatch):
    monkeypatch.setattr("app.db.sessions.SECONDS_TO_ANSWER", 2)  # The query may wait that out.
    async with slow_to_close(postgres) as (database, end_connections):
        await database.ping()
        await end_connections()
        with refused("unavailable"):
            await database.ping()
        await database.ping()


async def test_the_lane_tells_an_outage_from_an_objection_and_comes_back_from_both(postgres):
    async with slow_to_close(postgres) as (database, end_connections):

        async def share_of(parts):
            [(share,)] = await database.fetch_on_write_connection("SELECT 12 / $1::int", [parts])
            return share

        with pytest.raises(DBAPIError, match="division by zero"):
            await share_of(0)
        assert not database.is_down
        assert await share_of(3) == 4
        await end_connections()
        with refused("unavailable"):
            await share_of(3)
        assert await share_of(4) == 3


async def test_the_link_between_nodes_comes_back(postgres):
    connections, first = [], asyncio.Event()

    class Subscriber:
        def connected(self):
            connections.append(True)
            first.set()

        def outgoing(self):
            return b"{}"

    async with slow_to_close(postgres) as (database, end_connections):
        bus = Bus(database, bytes(32), Subscriber())
        running = asyncio.create_task(bus.run(lambda: len(connections) == 2))
        await first.wait()
        await end_connections()
        bus.wake()
        await running
    assert len(connections) == 2
