"""One socket's place at a table."""

import asyncio
from collections import deque

from app.store.players import Bearer
from app.tables.refusal import Refusal
from app.tables.table import PlayerId

MOST_UNSENT = 1024 * 1024
"""Characters that may wait for a client before it counts as too slow."""


class Viewer:
    """Frames wait here, so that no table ever waits for a client."""

    def __init__(self, bearer: Bearer | None) -> None:
        self.bearer = bearer
        self.dismissal: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        """Done when the socket should close: with the cause, or with None if the client reads too slowly."""
        self._frames: deque[str] = deque()
        self._unsent = 0
        self._filled = asyncio.Event()

    @property
    def player(self) -> PlayerId | None:
        return self.bearer.id if self.bearer else None

    def send(self, frame: str) -> None:
        if self._unsent > MOST_UNSENT:
            self.dismiss(None)
        elif not self.dismissal.done():
            self._frames.append(frame)
            self._unsent += len(frame)
            self._filled.set()

    def dismiss(self, cause: Refusal | None) -> None:
        if not self.dismissal.done():
            self.dismissal.set_result(cause)

    async def next_frame(self) -> str:
        while not self._frames:
            self._filled.clear()
            await self._filled.wait()
        self._unsent -= len(self._frames[0])
        return self._frames.popleft()
