"""One socket's place at a table."""

import asyncio
from collections import deque

from app.store.players import Bearer
from app.tables.table import PlayerId

MOST_UNSENT = 1024 * 1024
"""Characters that may wait for a client before it counts as too slow."""


class Viewer:
    """Frames wait here, so that no table ever waits for a client."""

    def __init__(self, bearer: Bearer | None) -> None:
        self.bearer = bearer
        self.overwhelmed = asyncio.Event()
        self._frames: deque[str] = deque()
        self._unsent = 0
        self._filled = asyncio.Event()

    @property
    def player(self) -> PlayerId | None:
        return self.bearer.id if self.bearer else None

    def send(self, frame: str) -> None:
        if self._unsent > MOST_UNSENT:
            self.overwhelmed.set()
        elif not self.overwhelmed.is_set():
            self._frames.append(frame)
            self._unsent += len(frame)
            self._filled.set()

    async def next_frame(self) -> str:
        while not self._frames:
            self._filled.clear()
            await self._filled.wait()
        self._unsent -= len(self._frames[0])
        return self._frames.popleft()
