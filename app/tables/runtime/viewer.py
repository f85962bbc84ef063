"""One socket at a table, with the queue of frames that wait to be sent to it."""

import asyncio
from collections.abc import Callable

from app.accounts.people import PlayerId
from app.accounts.players import Bearer

MOST_UNSENT = 1024 * 1024
"""Characters that may wait for a client before it counts as too slow."""


class Viewer:
    """Frames wait here, so that no table ever waits for a client. There are thousands, so it is small."""

    __slots__ = ("_filled", "_frames", "_unsent", "bearer", "drop", "seen")

    def __init__(self, bearer: Bearer | None, drop: Callable[[], None]) -> None:
        self.bearer = bearer
        self.drop = drop
        """Ends the connection, and tells the client to come again."""
        self.seen = -1
        """The last version at which the client said that its person is looking."""
        self._frames: list[str] = []
        self._unsent = 0
        self._filled: asyncio.Future[None] | None = None

    @property
    def player(self) -> PlayerId | None:
        return self.bearer.id if self.bearer else None

    def send(self, frame: str) -> None:
        if self._unsent > MOST_UNSENT:
            self.drop()
            return
        self._frames.append(frame)
        self._unsent += len(frame)
        if self._filled and not self._filled.done():
            self._filled.set_result(None)

    async def next_frames(self) -> list[str]:
        if not self._frames:
            self._filled = asyncio.get_running_loop().create_future()
            await self._filled
        frames, self._frames, self._unsent = self._frames, [], 0
        return frames
