"""A rate limiter: a token bucket for each client, stored as the time at which it is full again."""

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
        self._refilled_at: OrderedDict[str, float] = OrderedDict()

    def require(self, client: str) -> None:
        """Refuses if the bucket is empty. A client may overdraw what is left, and then waits longer."""
        if (wait := self.wait(client)) > 0:
            seconds = math.ceil(wait)
            message = f"Too many {self._what}. Try again in {seconds} s."
            raise Refusal("rate_limited", message, seconds=seconds)

    def add(self, client: str, amount: float = 1) -> None:
        now, refilled_at = self._clock(), self._refilled_at
        while refilled_at and next(iter(refilled_at.values())) <= now:
            refilled_at.popitem(last=False)
        refilled_at[client] = max(refilled_at.pop(client, now), now) + amount * self._interval

    async def delay(self, client: str) -> None:
        """Counts one use. If that is over the rate, it waits instead of refusing."""
        wait = self.wait(client)
        if wait < LONGEST_DELAY:
            self.add(client)
        if wait > 0:
            await asyncio.sleep(min(wait, LONGEST_DELAY))

    def wait(self, client: str) -> float:
        """Seconds until the client may go on, if that is positive."""
        now = self._clock()
        return round(self._refilled_at.get(client, now) - now - self._credit, 6)
