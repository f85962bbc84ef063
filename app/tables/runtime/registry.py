"""The tables that are in memory: loaded when asked for, and dropped when nobody has used them for a while."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from app.tables.runtime.table import Dependencies, LiveTable
from app.tables.views.state import Views


@dataclass(slots=True)
class _Place:
    live: LiveTable | None = None
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    left_at: float = 0


class Registry:
    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies = dependencies
        self._places: dict[str, _Place] = {}

    def __iter__(self) -> Iterator[LiveTable]:
        return iter([place.live for place in self._places.values() if place.live])

    @property
    def size(self) -> int:
        return len(self._places)

    def in_memory(self, code: str) -> LiveTable | None:
        place = self._places.get(code)
        return place.live if place else None

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[LiveTable]:
        """The table, which stays in memory at least until the block ends."""
        place = self._places.setdefault(code, _Place())
        place.users += 1
        try:
            async with place.loading:
                if place.live is None or place.live.is_void:
                    place.live = None
                    place.live = await LiveTable.load(self._dependencies, code)
            yield place.live
        finally:
            place.users -= 1
            place.left_at = time.monotonic()
            if place.live is None and not place.users:
                del self._places[code]

    @asynccontextmanager
    async def read(self, code: str) -> AsyncIterator[LiveTable]:
        """Like `open`, with the table as current as the database."""
        async with self.open(code) as live:
            await live.refresh()
            yield live

    async def current(self, code: str) -> Views:
        async with self.read(code) as live:
            return live.views

    def evict(self, idle_seconds: float) -> None:
        cutoff = time.monotonic() - idle_seconds
        self._places = {
            code: place for code, place in self._places.items() if place.users or place.left_at > cutoff
        }
