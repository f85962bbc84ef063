import asyncio
import os
import signal
import sys
from operator import attrgetter
from pathlib import Path

import pytest

from app.bots import pool as module
from app.bots.pool import SHORTEST_THOUGHT, Pool, PoolUnavailable
from tests.rig.client import started_table
from tests.rig.server import eventually

ANY_JOB = attrgetter("samples")


@pytest.fixture
async def pool():
    pool = Pool(1)
    yield pool
    await pool.close()


async def test_under_load_each_thinks_less_and_what_can_wait_comes_last(pool, monkeypatch):
    budgets, ask = [], pool._ask

    async def note(worker, job, seconds):
        budgets.append(seconds)
        return await ask(worker, job, seconds)

    monkeypatch.setattr(pool, "_ask", note)
    monkeypatch.setattr(module, "MOST_IN_LINE", 30)
    jobs = [pool.run(ANY_JOB, 1), pool.think(ANY_JOB, 7, can_wait=True)]
    answers = await asyncio.gather(*jobs, *(pool.run(ANY_JOB, 1) for _ in range(31)), return_exceptions=True)
    assert [isinstance(answer, PoolUnavailable) for answer in answers] == [False] * 32 + [True]
    assert (budgets[0], budgets[-4:]) == (SHORTEST_THOUGHT, [1 / 3, 1 / 2, 1, 7])


async def test_a_job_that_fails_or_kills_its_worker_harms_no_other(pool, caplog):
    for job in (attrgetter("a secret"), sys.exit):
        with pytest.raises(PoolUnavailable):
            await pool.run(job, 1)
        assert await pool.run(ANY_JOB, 1) == float("inf")
    assert "AttributeError" in caplog.text
    assert "a secret" not in caplog.text
    assert "has died" in caplog.text


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and " Z " not in status.read_text()


def test_a_hard_bot_moves_although_its_worker_dies_and_workers_end_with_the_server(serve):
    server = serve(bot_think=0.02, bot_workers=1)

    def workers():
        threads = Path(f"/proc/{server.process.pid}/task").iterdir()
        return [int(child) for thread in threads for child in (thread / "children").read_text().split()]

    livia = server.player("Livia")
    code = started_table(livia, bots=["hard"])
    livia.do(code, "lend_seat", level="hard")
    [first] = eventually(workers)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: livia.state(code)["result"])
    [second] = workers()
    assert second != first
    server.kill()
    eventually(lambda: not is_running(second))
