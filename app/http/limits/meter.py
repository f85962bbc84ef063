"""Runs a request's long work, such as a replay, in a thread, and measures it for the limits."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

Answer = TypeVar("Answer")

# Only one thread runs Python at a time. More would finish no sooner, and would delay moves more.
_THREAD = ThreadPoolExecutor(1, "background")


@dataclass
class WorkMeter:
    """What one request's work has taken so far."""

    seconds: float = 0
    """Processor time."""
    stored: int = 0
    """Bytes."""

    async def run(self, work: Callable[[], Answer]) -> Answer:
        def measured() -> Answer:
            began = time.thread_time()
            try:
                return work()
            finally:
                self.seconds += time.thread_time() - began

        return await asyncio.get_running_loop().run_in_executor(_THREAD, measured)
