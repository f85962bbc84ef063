"""Repeats a piece of work in the background."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

log = logging.getLogger(__name__)


@asynccontextmanager
async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """The end of the block waits for work that is under way. Cancelling it could strand a connection."""
    closing = asyncio.Event()

    async def repeat() -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(closing.wait(), seconds)
                return
            try:
                await work()
            except Exception:
                log.exception("Background work failed")

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        closing.set()
        await task
