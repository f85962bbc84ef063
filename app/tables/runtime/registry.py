"""The tables that are in memory: loaded when asked for, and dropped when nobody has used them for a while."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from app.accounts.people import PlayerId
from app.tables.model.commands import AnyCommand
from app.tables.runtime.dependencies import Dependencies
from app.tables.runtime.table import LiveTable
from app.tables.views.state import Views


@dataclass(slots=True)
class _Slot:
    live: LiveTable | None = None
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    left_at: float = 0


class Registry:
    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies = dependencies
        self._slots: dict[str, _Slot] = {}

    def __iter__(self) -> Iterator[LiveTable]:
        return iter([slot.live for slot in self._slots.values() if slot.live])

    @property
    def size(self) -> int:
        return len(self._slots)

    def in_memory(self, code: str) -> LiveTable | None:
        slot = self._slots.get(code)
        return slot.live if slot else None

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[LiveTable]:
        """The table, which stays in memory at least until the block ends."""
        slot = self._slots.setdefault(code, _Slot())
        slot.users += 1
        try:
            async with slot.loading:
                if slot.live is None or slot.live.is_discarded:
                    slot.live = None
                    slot.live = await LiveTable.load(self._dependencies, code)
            yield slot.live
        finally:
            slot.users -= 1
            slot.left_at = time.monotonic()
            if slot.live is None and not slot.users:
                del self._slots[code]

    @asynccontextmanager
    async def read(self, code: str) -> AsyncIterator[LiveTable]:
        """Like `open`, with the table as current as the database."""
        async with self.open(code) as live:
            await live.refresh()
            yield live

    async def submit(self, code: str, sender: PlayerId | None, command: AnyCommand) -> None:
        async with self.open(code) as live:
            await live.submit(sender, command)

    async def current(self, code: str) -> Views:
        async with self.read(code) as live:
            return live.views

    def evict(self, idle_seconds: float) -> None:
        cutoff = time.monotonic() - idle_seconds
        self._slots = {
            code: slot for code, slot in self._slots.items() if slot.users or slot.left_at > cutoff
        }
