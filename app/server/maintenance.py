"""Runs the checks that mend what a crash, an outage or a lost message has left, once every second."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle

from app.tasks import Shutdown, attempt

SECONDS_FOR_A_ROUND = 1


async def maintain(
    checks: Sequence[Callable[[], Awaitable[None]]], seconds: float, shutdown: Shutdown
) -> None:
    """The checks are spread over the round, since together they would hold up the moves of that moment."""
    for check in cycle(checks):
        if shutdown.is_set():
            break
        await attempt(check())
        await shutdown.pause(seconds / len(checks))
