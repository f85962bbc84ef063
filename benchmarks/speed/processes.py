"""The programs under test: each held to one core, and never outliving the benchmark."""

import asyncio
import os
import signal
import socket
import subprocess
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
_CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, GENERATOR_CORE = _CORES[0], _CORES[-1]


class BenchmarkError(Exception):
    """A measurement cannot go on. The message says why."""


class Program:
    def __init__(self, child: subprocess.Popen[bytes], log: Path) -> None:
        self.pid = child.pid
        self._child = child
        self._log = log
        self._process = psutil.Process(child.pid)

    def cpu_seconds(self) -> float:
        """With its children, living and dead."""
        seconds = 0.0
        for process in (self._process, *self._process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
        return seconds

    def resident_bytes(self) -> int:
        return self._process.memory_info().rss

    def pids_by_client_port(self) -> dict[int, int]:
        """Which of its child processes holds each connection."""
        return {
            connection.raddr.port: child.pid
            for child in self._process.children()
            for connection in child.net_connections("tcp")
            if connection.raddr
        }

    async def until_it_says(self, text: str) -> None:
        while text not in self._log.read_text():
            self.require_running()
            await asyncio.sleep(0.02)

    def require_running(self) -> None:
        if self._child.poll() is not None:
            raise BenchmarkError(f"A server has stopped:\n{self._log.read_text()[-2000:]}")


@contextmanager
def running(
    command: Sequence[str | Path],
    *,
    environment: Mapping[str, str] | None = None,
    user: str | None = None,
    folder: Path = ROOT,
    stop_with: signal.Signals = signal.SIGKILL,
) -> Iterator[Program]:
    # The kernel sends the same signal if this process is killed before it can tidy up.
    bound = ["setpriv", "--pdeathsig", stop_with.name, "taskset", "--cpu-list", str(SERVER_CORE)]
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("LUDI_", "DATABASE_URL"))
    }
    with (
        tempfile.NamedTemporaryFile(prefix="ludi-bench-") as log,
        subprocess.Popen(
            [*bound, *command],
            env={**inherited, **(environment or {})},
            cwd=folder,
            user=user,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as child,
    ):
        try:
            yield Program(child, Path(log.name))
        finally:
            child.send_signal(stop_with)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def reached(program: Program, port: int, path: str) -> AsyncIterator[httpx.AsyncClient]:
    """A client of the program, as soon as it answers at `path`."""
    # Servers close an idle connection after 5 s. Giving it up sooner avoids a race with that.
    limits = httpx.Limits(keepalive_expiry=2)
    address = f"http://{LOOPBACK}:{port}"
    async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=60, limits=limits) as http:
        while True:
            program.require_running()
            with suppress(httpx.TransportError):
                await http.get(path)
                break
            await asyncio.sleep(0.02)
        yield http


def accepted(reply: httpx.Response) -> httpx.Response:
    if not reply.is_success:
        raise BenchmarkError(f"{reply.request.method} {reply.url.path}: {reply.status_code} {reply.text}")
    return reply
