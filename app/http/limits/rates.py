"""Counts what each client uses of something that comes back at a steady rate."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeAlias

from app.refusal import Refusal

Clock: TypeAlias = Callable[[], float]

LONGEST_DELAY = 5
"""Seconds."""


class Rate:
    """Allows each client a burst, and after it so many a second."""

    def __init__(self, what: str, burst: float, per_second: float, clock: Clock) -> None:
        self._what = what
        self._interval = 1 / per_second
        self._credit = (burst - 1) * self._interval
        self._clock = clock
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def require(self, client: str) -> None:
        """Whoever has anything left may spend more than that, and waits the longer for it."""
        if (wait := self._wait(client)) > 0:
            seconds = math.ceil(wait)
            message = f"Too many {self._what}. Try again in {seconds} s."
            raise Refusal("rate_limited", message, seconds=seconds)

    def add(self, client: str, amount: float = 1) -> None:
        now, rested_at = self._clock(), self._rested_at
        while rested_at and next(iter(rested_at.values())) <= now:
            rested_at.popitem(last=False)
        rested_at[client] = max(rested_at.pop(client, now), now) + amount * self._interval

    async def delay(self, client: str) -> None:
        """Counts one, and where that is beyond the rate, waits instead of refusing."""
        wait = self._wait(client)
        if wait < LONGEST_DELAY:
            self.add(client)
        if wait > 0:
            await asyncio.sleep(min(wait, LONGEST_DELAY))

    def _wait(self, client: str) -> float:
        now = self._clock()
        return round(self._rested_at.get(client, now) - now - self._credit, 6)
