"""Several serving processes on one port, and the parent that keeps their number up.

A worker holds one end of a pipe. The parent asks for metrics through it, and the worker stops when it closes,
which the system sees to even if the parent is killed.
"""

import logging
import multiprocessing
import signal
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.connection import Connection

from prometheus_client import REGISTRY, Metric
from prometheus_client.registry import Collector

from app.cli.process import SECONDS_TO_DRAIN, STOP_SIGNALS, Process
from app.logs import configure_logs
from app.settings import Settings

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_CHECKS = 0.5
_SECONDS_TO_REPORT = 2
_SECONDS_TO_STOP = 4 * SECONDS_TO_DRAIN


class _Worker:
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_work, args=(settings, listener, theirs))
        self.process.start()
        theirs.close()
        log.info("Worker %s is starting", self.process.pid)

    def report(self) -> list[Metric]:
        """Nothing if it is starting, stuck or gone."""
        with suppress(OSError, EOFError):
            while self.pipe.poll():
                self.pipe.recv()  # An answer that came too late.
            self.pipe.send(None)
            if self.pipe.poll(_SECONDS_TO_REPORT):
                return list(self.pipe.recv())
        return []


class Workers(Collector):
    def __init__(self, number: int, settings: Settings, listener: socket.socket) -> None:
        self._number = number
        self._settings = settings
        self._listener = listener
        self._workers: list[_Worker] = []
        self._using_pipes = threading.Lock()
        self._stopping = False
        for stop in STOP_SIGNALS:
            signal.signal(stop, lambda *_: setattr(self, "_stopping", True))

    def run(self) -> None:
        try:
            for _ in range(self._number):
                self._workers.append(_Worker(self._settings, self._listener))
            while not self._stopping:
                self._replace_the_dead()
                time.sleep(_SECONDS_BETWEEN_CHECKS)
        finally:
            self._stop_all()

    def collect(self) -> Iterable[Metric]:
        """Each worker's series stand apart, so that a replaced one reads as a reset of its own counters."""
        merged: dict[str, Metric] = {}
        with self._using_pipes:
            for number, worker in enumerate(self._workers, 1):
                for family in worker.report():
                    own = [s._replace(labels=s.labels | {"worker": str(number)}) for s in family.samples]
                    family.samples = []
                    merged.setdefault(family.name, family).samples += own
        return merged.values()

    def _replace_the_dead(self) -> None:
        for place, worker in enumerate(self._workers):
            if not worker.process.is_alive() and not self._stopping:
                log.warning("Worker %s ended with code %s", worker.process.pid, worker.process.exitcode)
                with self._using_pipes:
                    worker.pipe.close()
                    self._workers[place] = _Worker(self._settings, self._listener)

    def _stop_all(self) -> None:
        self._listener.close()
        with self._using_pipes:
            for worker in self._workers:
                worker.pipe.close()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))
            if worker.process.is_alive():
                log.error("Worker %s did not stop, and is killed", worker.process.pid)
                worker.process.kill()


def _work(settings: Settings, listener: socket.socket, parent: Connection) -> None:
    configure_logs(settings)
    process = Process(settings)

    def answer_parent() -> None:
        try:
            with suppress(OSError, EOFError):
                while True:
                    parent.recv()
                    parent.send(list(REGISTRY.collect()))
        finally:
            process.should_exit = True

    threading.Thread(target=answer_parent, daemon=True).start()
    try:
        process.run(sockets=[listener])
    except Exception:
        # Left to multiprocessing, it would be printed with its message.
        log.critical("A worker failed", exc_info=True)
        raise SystemExit(1) from None
