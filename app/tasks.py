"""Runs work in the background, and lets it end cleanly when the server stops."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from app.refusal import Refusal

log = logging.getLogger(__name__)


class Shutdown(asyncio.Event):
    """Tells background work to end at its next pause. Cancelling it could leak a database connection."""

    async def pause(self, seconds: float) -> None:
        """Sleeps, but no longer than until the shutdown."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.wait(), seconds)


class Tasks:
    """Background tasks that no caller awaits. `finish` waits for them at shutdown."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(attempt(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)


async def attempt(work: Awaitable[object]) -> None:
    """Awaits the work, and logs a failure instead of raising it."""
    try:
        await work
    except Refusal:
        pass  # An outage or a damaged table was logged where it was detected.
    except Exception:
        log.exception("Background work failed")


@asynccontextmanager
async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """Repeats the work while the block runs. The block's end waits for work that is under way."""
    shutdown = Shutdown()

    async def repeat() -> None:
        while True:
            await shutdown.pause(seconds)
            if shutdown.is_set():
                return
            await attempt(work())

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        shutdown.set()
        await task
