"""The server collects cyclic garbage by the clock."""

import asyncio
import gc
import sys
import weakref

import pytest

from app.server import garbage
from tests.rig.server import soon


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _often(monkeypatch):
    monkeypatch.setattr(garbage, "_SECONDS_FOR_THE_YOUNG", 0.01)
    monkeypatch.setattr(garbage, "_SECONDS_FOR_THE_OLD", 0.01)
    yield
    gc.unfreeze()


async def test_young_garbage_goes_soon_and_old_garbage_once_memory_has_doubled():
    async with garbage.collecting():
        kept = Cycle()
        old, young = weakref.ref(kept), weakref.ref(Cycle())
        await soon(lambda: young() is None)
        del kept
        await asyncio.sleep(0.1)
        assert old() is not None

        _ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
        await soon(lambda: old() is None)
    assert gc.isenabled()
