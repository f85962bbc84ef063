"""Runs the checks that recover from a crash, an outage or a lost message, once every second."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle

from app.tasks import Shutdown, attempt

SECONDS_FOR_A_ROUND = 1


async def maintain(
    checks: Sequence[Callable[[], Awaitable[None]]], seconds: float, shutdown: Shutdown
) -> None:
    """Runs each check once every `seconds`. They are spread out, since together they would delay moves."""
    for check in cycle(checks):
        if shutdown.is_set():
            break
        await attempt(check())
        await shutdown.pause(seconds / len(checks))
