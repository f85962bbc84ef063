"""A throw-away PostgreSQL with its default settings, so that every commit waits for the disk."""

import asyncio
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import asyncpg
import psutil

from benchmarks.speed.processes import LOOPBACK, BenchmarkError, Program, free_port, running


class Postgres(NamedTuple):
    program: Program
    url: str
    folder: Path

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[asyncpg.Connection]:
        connection = await asyncpg.connect(self.url)
        try:
            yield connection
        finally:
            connection.terminate()

    async def copy(self, name: str) -> "Postgres":
        """Another database of the same PostgreSQL. Nothing else may be connected to this one."""
        server, _, own = self.url.rpartition("/")
        async with self.connect() as connection:
            await connection.execute(f"CREATE DATABASE {name} TEMPLATE {own}")
        return self._replace(url=f"{server}/{name}")

    async def describe(self) -> str:
        async with self.connect() as connection:
            version = connection.get_server_version().major
            fsync = await connection.fetchval("SHOW fsync")
            synchronous = await connection.fetchval("SHOW synchronous_commit")
        mounts = [mount for mount in psutil.disk_partitions(all=True) if self.folder.is_relative_to(mount[1])]
        disk = max(mounts, key=lambda mount: len(mount.mountpoint)).fstype
        return f"PostgreSQL {version} on {disk} (fsync {fsync}, synchronous_commit {synchronous})"


@asynccontextmanager
async def postgres() -> AsyncIterator[Postgres]:
    programs, port = _programs(), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="ludi-bench-") as name:
        folder = Path(name)
        _initialise(programs, folder, user)
        command = [str(programs / "postgres"), "-D", name, "-h", LOOPBACK, "-p", str(port), "-k", ""]
        with running(command, user=user, folder=folder, stop_with=signal.SIGQUIT) as program:
            database = Postgres(program, f"postgresql://ludi@{LOOPBACK}:{port}/postgres", folder)
            while not await _answers(database):
                program.require_running()
                await asyncio.sleep(0.05)
            yield database


def _programs() -> Path:
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        raise BenchmarkError("PostgreSQL is missing: sudo apt-get install postgresql")
    return Path(found).resolve().parent


def _initialise(programs: Path, folder: Path, user: str | None) -> None:
    if user:
        shutil.chown(folder, user)
    options = ["-U", "ludi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
    command = [str(programs / "initdb"), "-D", ".", *options]
    subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)


async def _answers(database: Postgres) -> bool:
    with suppress(OSError, asyncpg.CannotConnectNowError):
        async with database.connect():
            return True
    return False
