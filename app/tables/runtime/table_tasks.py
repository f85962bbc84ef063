"""Runs the server's own work at tables, such as bots' moves, in one task for each table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from app.refusal import Refusal
from app.tasks import Shutdown

log = logging.getLogger(__name__)

SECONDS_AFTER_A_FAULT = 30


class TableTasks:
    """Work that fails is not repeated here. Its owner finds it in the database, and starts it again."""

    def __init__(self, what: str, work: Callable[[str], Awaitable[None]], shutdown: Shutdown) -> None:
        """`work` is given a table's code, and `what` names it in the log."""
        self._what = what
        self._work = work
        self._shutdown = shutdown
        self._running: dict[str, asyncio.Task[None]] = {}

    def __contains__(self, code: str) -> bool:
        return code in self._running

    def start(self, code: str) -> None:
        """Does nothing while the table has a task already."""
        if code not in self._running and not self._shutdown.is_set():
            self._running[code] = asyncio.create_task(self._run(code))

    async def finish(self) -> None:
        await asyncio.gather(*self._running.values())

    async def _run(self, code: str) -> None:
        try:
            await self._work(code)
        except Refusal as refusal:
            if refusal.problem.code not in ("unavailable", "not_found"):
                log.error("The %s at table %s cannot go on: %s", self._what, code, refusal)
                await self._shutdown.pause(SECONDS_AFTER_A_FAULT)
        except Exception:
            log.exception("The %s at table %s cannot go on", self._what, code)
            await self._shutdown.pause(SECONDS_AFTER_A_FAULT)
        finally:
            del self._running[code]
