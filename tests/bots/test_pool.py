import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from operator import attrgetter
from pathlib import Path

import psutil
import pytest

from app.bots import pool as module
from app.bots.pool import MIN_SECONDS, Pool, PoolUnavailable
from tests.bots.pool_jobs import describe_worker, die, hang
from tests.rig.client import started_table
from tests.rig.server import eventually, soon

ANY_JOB = attrgetter("samples")


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # The pool sets it, and this undoes that afterwards.
    return Pool(1)


async def test_under_load_each_job_gets_less_time_and_what_can_wait_comes_last(pool, monkeypatch):
    budgets, ask = [], pool._call

    async def note(job, seconds):
        budgets.extend([seconds] if seconds else [])
        return await ask(job, seconds)

    monkeypatch.setattr(pool, "_call", note)
    monkeypatch.setattr(module, "MAX_QUEUED", 30)
    jobs = [pool.run(ANY_JOB, 1), pool.run(ANY_JOB, 7, can_wait=True)]
    answers = await asyncio.gather(*jobs, *(pool.run(ANY_JOB, 1) for _ in range(31)), return_exceptions=True)
    assert [isinstance(answer, PoolUnavailable) for answer in answers] == [False] * 32 + [True]
    assert (budgets[0], budgets[-4:]) == (MIN_SECONDS, [1 / 3, 1 / 2, 1, 7])


async def test_a_job_that_fails_or_kills_its_worker_harms_no_other(pool, caplog):
    for job in (attrgetter("a secret"), attrgetter("should_stop"), sys.exit, die):
        with pytest.raises(PoolUnavailable):
            await pool.run(job, 1)
        assert await pool.run(ANY_JOB, 1) == float("inf")
    assert "AttributeError" in caplog.text
    assert "a secret" not in caplog.text
    assert "has died" in caplog.text


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and " Z " not in status.read_text()


async def test_a_worker_is_reused_has_low_priority_and_imports_nothing_from_the_current_folder(
    pool, tmp_path, monkeypatch
):
    (tmp_path / "anyio.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    pid, niceness = await pool.run(describe_worker, 1)
    assert niceness == min(19, os.nice(0) + 10)
    for stop in (signal.SIGINT, signal.SIGTERM):
        os.kill(pid, stop)
    assert await pool.run(describe_worker, 1) == (pid, niceness)


async def test_a_job_that_is_cancelled_or_overdue_ends_its_worker(pool, tmp_path, monkeypatch):
    file = tmp_path / "pid"
    running, queued = (asyncio.create_task(pool.run(partial(hang, file), 1)) for _ in range(2))
    cancelled = await soon(lambda: file.exists() and file.read_text())
    queued.cancel()
    running.cancel()
    overdue, _ = await pool.run(describe_worker, 1)
    monkeypatch.setattr(module, "_SECONDS_OVERDUE", 1)
    with pytest.raises(PoolUnavailable):
        await pool.run(partial(hang, file), 0.1)
    assert not is_running(cancelled)
    assert not is_running(overdue)


async def test_a_job_that_is_cancelled_while_its_worker_starts_leaves_no_stray_process(pool):
    children = psutil.Process().children
    before = set(children())
    job = asyncio.create_task(pool.run(ANY_JOB, 1))
    await soon(lambda: set(children()) - before)
    job.cancel()
    pid, _ = await pool.run(describe_worker, 1)
    assert [child.pid for child in set(children()) - before] == [pid]


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    file = tmp_path / "pid"
    program = f"""
import asyncio, functools, pathlib
from app.bots.pool import Pool
from tests.bots.pool_jobs import hang
asyncio.run(Pool(1).run(functools.partial(hang, pathlib.Path({str(file)!r})), 60))
"""
    with subprocess.Popen([sys.executable, "-c", program]) as server:
        worker = eventually(lambda: file.exists() and file.read_text())
        server.kill()
    eventually(lambda: not is_running(worker))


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
