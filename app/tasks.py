"""Work that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from app.refusal import Refusal

log = logging.getLogger(__name__)


class Errands:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, errand: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(attempt(errand))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)


async def attempt(errand: Coroutine[Any, Any, object]) -> None:
    try:
        await errand
    except Refusal:
        pass  # An outage or a damaged table was logged where it was met.
    except Exception:
        log.exception("Background work failed")
