"""Supervises the serving processes of `--workers`, which share one port.

A worker holds one end of a pipe. The parent asks for metrics through it, and the worker stops when it closes,
which the system sees to even if the parent is killed. Through a second pipe it says whether it could start.

uvicorn's supervisor cannot run our `Process`, which drains sockets, and its workers outlive a killed parent.
prometheus-client's multiprocess mode leaves out gauges that call a function, and the `process_` metrics.
"""

import logging
import multiprocessing
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection

from prometheus_client import REGISTRY, Metric
from prometheus_client.registry import Collector

from app.cli.process import SECONDS_TO_DRAIN, STOP_SIGNALS, Process
from app.logs import configure_logs
from app.settings import Settings, SetupError

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_CHECKS = 0.5
_SECONDS_FOR_METRICS = 2
_SECONDS_TO_STOP = 4 * SECONDS_TO_DRAIN


class _Worker:
    """The parent's handle on one worker."""

    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self._start, their_start = spawn.Pipe(duplex=False)
        self.process = spawn.Process(target=_run_worker, args=(settings, listener, theirs, their_start))
        self.process.start()
        theirs.close()
        their_start.close()

    def has_started(self, seconds: float) -> bool:
        """Raises `SetupError` if it never will."""
        if self._start.closed or not self._start.poll(seconds):
            return self._start.closed
        with self._start:
            try:
                failure = self._start.recv()
            except EOFError:
                self.process.join()
                failure = f"A worker ended with code {self.process.exitcode} as it was starting."
        if failure:
            raise SetupError(failure)
        return True

    def metrics(self) -> list[Metric]:
        """Asks the worker for its metrics. There are none if it is starting, stuck or gone."""
        with suppress(OSError, EOFError):
            while self.pipe.poll():
                self.pipe.recv()  # An answer that came too late.
            self.pipe.send(None)
            if self.pipe.poll(_SECONDS_FOR_METRICS):
                return list(self.pipe.recv())
        return []


class Supervisor(Collector):
    """Starts the workers, replaces those that die, and collects their metrics."""

    def __init__(self, number: int, settings: Settings, listener: socket.socket) -> None:
        self._number = number
        self._settings = settings
        self._listener = listener
        self._workers: list[_Worker] = []
        self._pipes_lock = threading.Lock()
        self._stopping = False
        for stop in STOP_SIGNALS:
            signal.signal(stop, lambda *_: setattr(self, "_stopping", True))

    def run(self, on_ready: Callable[[], None]) -> None:
        """Raises `SetupError` if one of the first workers cannot start."""
        try:
            for _ in range(self._number):
                self._workers.append(_Worker(self._settings, self._listener))
            if self._wait_until_started():
                for worker in self._workers:
                    log.info("Worker %s has started", worker.process.pid)
                on_ready()
            while not self._stopping:
                self._replace_dead_workers()
                time.sleep(_SECONDS_BETWEEN_CHECKS)
        finally:
            self._stop_all()

    def collect(self) -> Iterable[Metric]:
        """Labels each series with its worker, so that replacing one resets only that worker's counters."""
        merged: dict[str, Metric] = {}
        with self._pipes_lock:
            for number, worker in enumerate(self._workers, 1):
                for family in worker.metrics():
                    own = [s._replace(labels=s.labels | {"worker": str(number)}) for s in family.samples]
                    family.samples = []
                    merged.setdefault(family.name, family).samples += own
        return merged.values()

    def _wait_until_started(self) -> bool:
        """False if the server is stopped first."""
        try:
            while not self._stopping:
                if all(worker.has_started(_SECONDS_BETWEEN_CHECKS) for worker in self._workers):
                    return True
        except SetupError:
            if not self._stopping:
                raise
        return False

    def _replace_dead_workers(self) -> None:
        for index, worker in enumerate(self._workers):
            if not worker.process.is_alive() and not self._stopping:
                try:
                    worker.has_started(0)
                    log.warning("Worker %s ended with code %s", worker.process.pid, worker.process.exitcode)
                except SetupError as error:
                    log.warning("Worker %s could not start. %s", worker.process.pid, str(error))
                with self._pipes_lock:
                    worker.pipe.close()
                    self._workers[index] = _Worker(self._settings, self._listener)
                log.info("Worker %s is starting in its place", self._workers[index].process.pid)

    def _stop_all(self) -> None:
        self._listener.close()
        with self._pipes_lock:
            for worker in self._workers:
                worker.pipe.close()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))
            if worker.process.is_alive():
                log.error("Worker %s did not stop, and is killed", worker.process.pid)
                worker.process.kill()


def _run_worker(settings: Settings, listener: socket.socket, parent: Connection, start: Connection) -> None:
    def report_start(failure: str | None = None) -> None:
        with suppress(OSError):  # The parent may be gone.
            start.send(failure)

    configure_logs(settings)
    process = Process(settings, report_start)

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
    except SetupError as error:
        report_start(str(error))
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        pass  # It was still starting.
    except Exception:
        # Left to multiprocessing, it would be printed with its message.
        log.critical("A worker failed", exc_info=True)
        raise SystemExit(1) from None
