"""A bounded pool of processes for the bots' search, so that a search never delays a move."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

from app.bots import worker
from app.bots.search import Budget

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

SHORTEST_THOUGHT = 0.05
MOST_IN_LINE = 60
"""For each worker. At the shortest thought, the last in line waits three seconds."""
_SECONDS_TO_START = 60
_SECONDS_OVERDUE = 20


class PoolUnavailable(Exception):
    """The pool is too busy, or its worker failed. Whoever asked does without."""


class _Worker:
    def __init__(self, process: Process) -> None:
        self._process = process

    @classmethod
    async def start(cls) -> Self:
        # -P: nothing is imported from the folder in which the server happens to run.
        command = [sys.executable, "-P", "-m", worker.__name__]
        return cls(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE))

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    def send(self, message: object) -> None:
        assert self._process.stdin is not None
        self._process.stdin.write(worker.packed(message))

    async def receive(self, patience: float) -> Any:
        output = self._process.stdout
        assert output is not None
        async with asyncio.timeout(patience):
            length = int.from_bytes(await output.readexactly(worker.HEADER))
            return pickle.loads(await output.readexactly(length))

    async def end(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.communicate()


class Pool:
    """Workers start when they are first needed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._free = size
        self._idle: list[_Worker] = []
        self._awaited: deque[asyncio.Future[None]] = deque()
        self._unhurried: deque[asyncio.Future[None]] = deque()
        self._is_closed = False

    async def run(self, job: Callable[[Budget], Answer], seconds: float, *, can_wait: bool = False) -> Answer:
        """Runs a job that can be pickled, with a budget of `seconds`. Raises `PoolUnavailable`.

        If others are in line, it gets a share of that time. One that `can_wait` lets them go first instead.
        """
        await self._take_a_place(self._unhurried if can_wait else self._awaited)
        try:
            worker = await self._worker()
            share = max(SHORTEST_THOUGHT, seconds / (1 + len(self._awaited) / self._size))
            answer: Answer = await self._ask(worker, job, seconds if can_wait else min(seconds, share))
            return answer
        finally:
            self._pass_the_place_on()

    async def close(self) -> None:
        self._is_closed = True
        while self._idle:
            await self._idle.pop().end()

    async def _take_a_place(self, line: deque[asyncio.Future[None]]) -> None:
        if self._free:
            self._free -= 1
            return
        if len(line) >= MOST_IN_LINE * self._size:
            raise PoolUnavailable
        called = asyncio.get_running_loop().create_future()
        line.append(called)
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._pass_the_place_on()
            raise

    def _pass_the_place_on(self) -> None:
        while line := self._awaited or self._unhurried:
            if not (called := line.popleft()).cancelled():
                called.set_result(None)
                return
        self._free += 1

    async def _worker(self) -> _Worker:
        while self._idle:
            if (worker := self._idle.pop()).is_alive:
                return worker
            await worker.end()
        if self._is_closed:
            raise PoolUnavailable
        try:
            worker = await _Worker.start()
        except OSError as error:
            log.warning("No worker can be started for the bots: %s", error)
            raise PoolUnavailable from None
        await self._hear(worker, _SECONDS_TO_START)
        return worker

    async def _ask(self, worker: _Worker, job: object, seconds: float) -> Any:
        with suppress(RuntimeError, OSError):  # It has died, which listening for its answer shows.
            worker.send((job, seconds))
        answer, fault = await self._hear(worker, seconds + _SECONDS_OVERDUE)
        if self._is_closed:
            await worker.end()
        else:
            self._idle.append(worker)
        if fault:
            log.error("A search failed: %s", fault)
            raise PoolUnavailable
        return answer

    async def _hear(self, worker: _Worker, patience: float) -> Any:
        try:
            return await worker.receive(patience)
        except (EOFError, OSError):
            log.warning("A worker of the bots has died or hung, and is replaced")
            await worker.end()
            raise PoolUnavailable from None
        except asyncio.CancelledError:
            await worker.end()
            raise
