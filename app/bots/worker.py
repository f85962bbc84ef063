"""The code that runs in a worker process of the bots' pool."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from functools import cache

from app.bots.budget import Budget

_NICENESS = 10
_SECONDS_BETWEEN_CHECKS = 0.2


class JobFailed(Exception):
    """Gives the type and frames of a job's exception, without its message, which might quote a hand."""


def run_job(server_pid: int, pickled_job: bytes, seconds: float) -> bytes:
    """Runs a job. It does the pickling itself, so that this too has low priority and fails as `JobFailed`."""
    _set_up(server_pid)
    try:
        job = pickle.loads(pickled_job)
        return pickle.dumps(job(Budget.of(seconds, time.monotonic)))
    except BaseException as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        raise JobFailed(f"{type(error).__name__} in\n{frames}") from None


@cache
def _set_up(server_pid: int) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)  # They are meant for the server, which ends us.
    if sys.platform != "win32":
        os.nice(_NICENESS)
        threading.Thread(target=_exit_with_server, args=(server_pid,), daemon=True).start()


def _exit_with_server(server_pid: int) -> None:
    """AnyIO notices that the server was killed only between two jobs."""
    while os.getppid() == server_pid:
        time.sleep(_SECONDS_BETWEEN_CHECKS)
    os._exit(0)
