"""A TCP proxy between the nodes and PostgreSQL, which can lose the answer to a commit."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.rig.services.postgres import free_port

# A move's command is in the statement that commits it. Other writes end with a COMMIT.
COMMITS = (b'"type":"act"', b"COMMIT")


class DatabaseProxy:
    def __init__(self, database_port):
        self.port = free_port()
        self._database_port = database_port
        self._lost = None
        self._relays = set()

    @asynccontextmanager
    async def open(self):
        async with await asyncio.start_server(self._relay, "127.0.0.1", self.port):
            yield self
        await asyncio.gather(*self._relays)

    async def lose_an_answer(self):
        """The next commit reaches the database, and its connection breaks as the answer comes back."""
        self._lost = asyncio.Event()
        await self._lost.wait()

    async def _relay(self, from_node, to_node):
        self._relays.add(asyncio.current_task())
        doomed = None

        async def up(to_database):
            nonlocal doomed
            while data := await from_node.read(1 << 16):
                if self._lost and any(mark in data for mark in COMMITS):
                    doomed, self._lost = self._lost, None
                to_database.write(data)

        try:
            from_database, to_database = await asyncio.open_connection("127.0.0.1", self._database_port)
        except OSError:
            to_node.close()
            return
        sending = asyncio.create_task(up(to_database))
        sending.add_done_callback(lambda _: to_database.close())
        with suppress(OSError):
            while (data := await from_database.read(1 << 16)) and not doomed:
                to_node.write(data)
        to_node.close()
        if doomed:
            doomed.set()
        with suppress(OSError):
            await sending
