"""Runs Python's collector of cyclic garbage by the clock, so that its pauses stay short.

By itself it runs when the number of objects has grown. But a move or a frame replaces objects and adds few,
so with thousands of tables it would run seldom, find all their objects new, and hold every move up for 0.1 s.
"""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.tasks import every

_SECONDS_FOR_THE_YOUNG = 0.1
_SECONDS_FOR_THE_OLD = 5


@asynccontextmanager
async def collecting() -> AsyncIterator[None]:
    gc.freeze()  # What exists by now is the libraries', and never needs scanning.
    gc.disable()
    fewest_blocks = sys.getallocatedblocks()

    async def collect_young() -> None:
        gc.collect(1)

    async def collect_all_once_memory_has_doubled() -> None:
        nonlocal fewest_blocks
        blocks = sys.getallocatedblocks()
        if blocks > 2 * fewest_blocks:
            gc.collect()
            fewest_blocks = sys.getallocatedblocks()
        fewest_blocks = min(fewest_blocks, blocks)

    try:
        async with (
            every(_SECONDS_FOR_THE_YOUNG, collect_young),
            every(_SECONDS_FOR_THE_OLD, collect_all_once_memory_has_doubled),
        ):
            yield
    finally:
        gc.enable()
