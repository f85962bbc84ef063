"""The child process that turns an uploaded record into journal entries, within limits of time and memory.

It reads the file from its input, and writes lines of JSON: an `Entry` for each version, and then a `Verdict`.
"""

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from app.accounts.people import PlayerId
from app.records.decoding import read_record
from app.records.errors import too_demanding
from app.records.importing import versions_of
from app.refusal import Problem, Refusal
from app.tables.journal.saving import SNAPSHOT_EVERY

MAX_MEMORY = 1024**3
# Seconds of processor time.
SECONDS_TO_READ = 20
SECONDS_TO_CHECK_A_VERSION = 1
# What it costs here to show a version or a replay's page, it costs the server at each visit.
SECONDS_TO_SHOW_A_VERSION = 0.25
SECONDS_TO_SHOW_A_PAGE = 1


class Verdict(msgspec.Struct, frozen=True):
    """The last line of output: why the record is refused, if it is."""

    problem: Problem | None = None
    seconds: float = msgspec.field(default_factory=time.process_time)
    """Of processor time, that the check took."""


def check_record(data: bytes, code: str, importer: PlayerId) -> Verdict:
    try:
        _limit_cpu_time(SECONDS_TO_READ)
        record = read_record(data)
        for version in versions_of(record, code=code, importer=importer, showing=_ShowingTime().measure):
            _write(version.entry)
            _limit_cpu_time(SECONDS_TO_CHECK_A_VERSION)
    except Refusal as refusal:
        return Verdict(problem=refusal.problem)
    except MemoryError:
        return Verdict(problem=too_demanding().problem)
    return Verdict()


class _ShowingTime:
    """Refuses a record whose versions are slow to show."""

    def __init__(self) -> None:
        self._page: deque[float] = deque(maxlen=SNAPSHOT_EVERY)

    @contextmanager
    def measure(self) -> Iterator[None]:
        began = time.process_time()
        yield
        self._page.append(time.process_time() - began)
        if self._page[-1] > SECONDS_TO_SHOW_A_VERSION or sum(self._page) > SECONDS_TO_SHOW_A_PAGE:
            raise too_demanding()


def _limit_cpu_time(seconds: float) -> None:
    """Ends the process after that long. The signal is not handled, so it works within a library's call."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # With nobody left to listen, end without a traceback.
        os.nice(10)  # Games that are being played go first.
        with suppress(ValueError, OSError):  # The limit may be lower already, and macOS has none.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def _exit_with_server() -> None:
    """The server holds our input open for as long as it lives, however it dies."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _write(message: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")


def main(size: str, code: str, importer: PlayerId) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is meant for the server, which ends us.
    data = sys.stdin.buffer.read(int(size))
    threading.Thread(target=_exit_with_server, daemon=True).start()
    _limit_resources()
    gc.disable()  # A collection would charge one version for the size of the whole record.
    _write(check_record(data, code, importer))
    sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
