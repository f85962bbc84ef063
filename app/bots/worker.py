"""A worker process that searches. It takes pickled jobs on its input, and ends when that closes.

The server holds the input open for as long as it lives, so the worker never outlives it, however it dies.
"""

import os
import pickle
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from app.bots.search import Budget

HEADER = 4
"""Bytes that give the length of a message."""
_NICENESS = 10


def packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER) + data


def _read(source: BinaryIO, jobs: queue.SimpleQueue[bytes]) -> None:
    while length := int.from_bytes(source.read(HEADER)):
        jobs.put(source.read(length))
    os._exit(0)


def _carry_out(job: Callable[[Budget], Any], seconds: float) -> tuple[Any, str | None]:
    try:
        return job(Budget.of(seconds, time.monotonic)), None
    except Exception as error:
        # Without its message, which might quote a hand.
        return None, f"{type(error).__name__} in\n{''.join(traceback.format_tb(error.__traceback__))}"


def main() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)  # They are meant for the server, which ends us.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(sys.stdin.buffer, jobs), daemon=True).start()
    answer: object = "ready"
    while True:
        try:
            sys.stdout.buffer.write(packed(answer))
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(0)
        answer = _carry_out(*pickle.loads(jobs.get()))


if __name__ == "__main__":
    main()
