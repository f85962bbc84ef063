"""Four pages at a table, whose players make a random move every ten seconds."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random

from benchmarks.speed.copying import Copied
from benchmarks.speed.parts.evening.page import Page
from benchmarks.speed.processes import BenchmarkError

PERIOD = 10
_TAPS = (2, 1)
"""Seconds before a move at which its player chooses it. Each tap makes the page ping."""


class PageTable:
    def __init__(self, port: int, code: str, players: Sequence[Copied], addresses: Iterator[str]) -> None:
        self.code = code
        self._changed = asyncio.Event()
        self.pages = [Page(port, code, player, next(addresses), self._changed.set) for player in players]
        self.first_version = 0
        self.delays: dict[float, float] = {}
        """Of each move that has reached all four pages, by the time at which it was due."""
        self.waiting_since = math.inf

    async def until_all_have_arrived(self) -> None:
        await self._until(lambda: all(page.version >= 0 for page in self.pages))
        self.first_version = self.pages[0].version

    async def play(self, due: float, rng: Random, is_stopping: Callable[[], bool]) -> None:
        while movers := [page for page in self.pages if page.actions]:
            mover = rng.choice(movers)
            for before in _TAPS:
                await asyncio.sleep(due - before - time.perf_counter())
                mover.ping()
            await asyncio.sleep(due - time.perf_counter())
            if is_stopping():
                return
            self.waiting_since = min(due, time.perf_counter())
            await self._move(mover, rng)
            self.delays[due], self.waiting_since = time.perf_counter() - self.waiting_since, math.inf
            await self._until(lambda: not any(page.unanswered for page in self.pages))
            # People do not make up for the moves that an outage has kept them from.
            while due < time.perf_counter() + _TAPS[0]:
                due += PERIOD

    async def _move(self, mover: Page, rng: Random) -> None:
        version = mover.version
        mover.act(rng.choice(mover.actions))
        await self._until(lambda: all(page.version > version for page in self.pages))

    async def _until(self, holds: Callable[[], bool]) -> None:
        while True:
            for page in self.pages:
                if page.refusal:
                    raise BenchmarkError(page.refusal)
            if holds():
                return
            self._changed.clear()
            await self._changed.wait()
