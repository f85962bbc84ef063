"""Runs the bots' searches in a few processes of low priority, so that a search never delays a move.

AnyIO starts a worker when it is first needed, kills one whose job is cancelled, and ends all of them with the
event loop. This module decides which job is next, and how long it may take.
"""

import asyncio
import logging
import os
import pickle
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from app.bots.budget import Budget
from app.bots.worker import JobFailed, run_job

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

MIN_SECONDS = 0.05
"""The smallest budget that a job is cut to."""
MAX_QUEUED = 60
"""For each worker. With the smallest budgets, the last job waits three seconds."""
_SECONDS_OVERDUE = 20


class PoolUnavailable(Exception):
    """The queue is full, the pool is closed, or the job or its worker failed."""


class Pool:
    """Two queues of jobs, urgent and background, in front of `size` workers."""

    def __init__(self, size: int) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # Workers must import nothing from the current folder.
        self._size = self._free = size
        self._limiter = CapacityLimiter(size)
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._background: deque[asyncio.Future[None]] = deque()
        self._is_closed = False

    async def run(self, job: Callable[[Budget], Answer], seconds: float, *, can_wait: bool = False) -> Answer:
        """Runs a job that can be pickled, with a budget of `seconds`. Raises `PoolUnavailable`.

        If others are queued, it gets a share of that time. One that `can_wait` lets them go first instead.
        """
        await self._acquire(self._background if can_wait else self._urgent)
        try:
            # AnyIO forgets a worker whose start is cancelled, so an empty, shielded call goes first.
            await asyncio.shield(self._call(int, 0))
            share = max(MIN_SECONDS, seconds / (1 + len(self._urgent) / self._size))
            budget = seconds if can_wait else min(seconds, share)
            pickled = await self._call(partial(run_job, os.getpid(), pickle.dumps(job)), budget)
            answer: Answer = pickle.loads(pickled)
            return answer
        finally:
            self._release()

    def close(self) -> None:
        """Refuses every job that has not begun."""
        self._is_closed = True

    async def _acquire(self, queue: deque[asyncio.Future[None]]) -> None:
        if self._free:
            self._free -= 1
            return
        if len(queue) >= MAX_QUEUED * self._size:
            raise PoolUnavailable
        turn = asyncio.get_running_loop().create_future()
        queue.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._release()
            raise

    def _release(self) -> None:
        while queue := self._urgent or self._background:
            if not (turn := queue.popleft()).cancelled():
                turn.set_result(None)
                return
        self._free += 1

    async def _call(self, function: Callable[[float], Any], seconds: float) -> Any:
        """Calls `function(seconds)` in a worker, and logs any failure."""
        if self._is_closed:
            raise PoolUnavailable
        try:
            async with asyncio.timeout(seconds + _SECONDS_OVERDUE):
                return await to_process.run_sync(function, seconds, cancellable=True, limiter=self._limiter)
        except JobFailed as failure:
            log.error("A search failed: %s", str(failure))
        except (BrokenWorkerProcess, TimeoutError):
            log.warning("A worker of the bots has died or hung, and is replaced")
        except OSError as error:
            log.warning("No worker can be started for the bots: %s", error)
        except KeyboardInterrupt:
            pass  # Ctrl-C reached a worker that was still starting, and AnyIO raises it here.
        raise PoolUnavailable
