"""Wall-clock and processor time, summed over the stretches that count."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from benchmarks.speed.table import Host


class Reading(NamedTuple):
    """In seconds."""

    wall: float = 0
    server: float = 0
    database: float = 0
    generator: float = 0


class Meter:
    def __init__(self, *hosts: Host) -> None:
        """Several hosts are nodes on one database."""
        self.total = Reading()
        self.count = 0
        """Of whatever is being measured: moves, lists or resumes."""
        self._hosts = hosts

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._settle()
        before = self._read()
        yield
        after = self._read()
        self.total = Reading(
            *(so_far + b - a for so_far, a, b in zip(self.total, before, after, strict=True))
        )

    def microseconds_each(self, seconds: float) -> int:
        return round(seconds / self.count * 1e6)

    def processor_microseconds_each(self) -> int:
        return self.microseconds_each(self.total.server + self.total.database)

    def _read(self) -> Reading:
        database = self._hosts[0].database.cpu_seconds() if self._hosts[0].database else 0
        return Reading(time.perf_counter(), self._server_seconds(), database, time.process_time())

    def _server_seconds(self) -> float:
        return sum(host.server.cpu_seconds() for host in self._hosts)

    async def _settle(self) -> None:
        """Lets the server finish what setting up has left it to do, for two seconds at most."""
        for _ in range(20):
            before = self._server_seconds()
            await asyncio.sleep(0.1)
            if self._server_seconds() - before < 0.015:
                return
