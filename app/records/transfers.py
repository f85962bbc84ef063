"""Exports and imports records, off the event loop and only a few at a time."""

import asyncio
import logging
import signal
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import msgspec

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.db.database import Database
from app.http.limits.meter import WorkMeter
from app.records import import_worker
from app.records.errors import too_demanding
from app.records.exporting import Exporter
from app.records.storage import write_imported
from app.refusal import Refusal
from app.tables.journal.errors import DamagedJournal
from app.tables.journal.history import History
from app.tables.journal.past import reading_saved
from app.tables.journal.saving import SNAPSHOT_EVERY, Entry, Saved
from app.tables.model.codes import new_code
from app.tables.model.table import Table
from app.tables.runtime.news import Listeners, News

log = logging.getLogger(__name__)

EXPORTS_AT_ONCE = 2
IMPORTS_AT_ONCE = 2
MAX_QUEUED_IMPORTS = 12
SECONDS_FOR_AN_IMPORT = 600
_ENTRIES_IN_A_QUERY = 2 * SNAPSHOT_EVERY


class Records:
    """Turns finished tables into record files, and such files into new tables."""

    def __init__(self, database: Database, history: History, players: Players, listeners: Listeners) -> None:
        self._database = database
        self._history = history
        self._players = players
        self._listeners = listeners
        self._exports = asyncio.Semaphore(EXPORTS_AT_ONCE)
        self._imports = asyncio.Semaphore(IMPORTS_AT_ONCE)
        self._waiting = 0

    async def export(self, table: Table, meter: WorkMeter) -> bytes:
        exporter = Exporter(table)
        async with self._exports:
            with reading_saved(table.code):
                while not exporter.is_complete:
                    first = exporter.next_version
                    stored = await self._history.span(table.code, first, first + _ENTRIES_IN_A_QUERY - 1)
                    await meter.run(partial(exporter.take, [entry for entry, _ in stored]))
                    if exporter.next_version == first:
                        raise DamagedJournal(f"the journal lacks version {first}")
            names = await self._players.names(table.players)
            return await meter.run(lambda: msgspec.json.encode(exporter.record(names)))

    async def import_(self, data: bytes, importer: PlayerId, meter: WorkMeter) -> Table:
        """A new finished table. Raises `Refusal`."""
        with self._queued():
            async with self._imports:
                return await self._import(data, importer, meter)

    async def _import(self, data: bytes, importer: PlayerId, meter: WorkMeter) -> Table:
        while True:
            began = time.monotonic()
            try:
                output = await _run_worker(data, new_code(), importer)
            except Refusal:
                meter.seconds += time.monotonic() - began  # A check that was ended cannot say what it took.
                raise
            verdict, entries = await meter.run(partial(_read_output, output))
            meter.seconds += verdict.seconds
            if problem := verdict.problem:
                raise Refusal(problem.code, problem.message, problem.reason, **problem.params)
            last_snapshot = entries[-1].version // SNAPSHOT_EVERY * SNAPSHOT_EVERY
            table = await meter.run(Saved.replay(entries[last_snapshot:]).table)
            if await write_imported(self._database, table, entries):
                meter.stored += len(output)
                self._listeners.tell(News(None, table))
                return table

    @contextmanager
    def _queued(self) -> Iterator[None]:
        """Refuses an import when too many are queued, since each holds its file in memory."""
        if self._waiting == MAX_QUEUED_IMPORTS:
            raise Refusal(
                "rate_limited", "The server is busy with other imports. Try again in 10 s.", seconds=10
            )
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1


async def _run_worker(data: bytes, code: str, importer: PlayerId) -> bytes:
    """Checks a record in a new process. A pooled one would keep its memory, and hold up the bots."""
    # -P: nothing is imported from the folder in which the server happens to run.
    command = [sys.executable, "-P", "-m", import_worker.__name__, str(len(data)), code, importer]
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    assert child.stdin is not None
    assert child.stdout is not None
    try:
        async with asyncio.timeout(SECONDS_FOR_AN_IMPORT):
            child.stdin.write(data)
            output = await child.stdout.read()
            status = await child.wait()
    except TimeoutError:
        raise too_demanding() from None
    finally:
        child.stdin.close()
        with suppress(ProcessLookupError):
            child.kill()
    if status < 0:
        log.warning("The check of an imported record was ended by a signal: %s", signal.strsignal(-status))
        raise too_demanding()
    if status > 0:
        raise RuntimeError(f"The check of an imported record failed with status {status}")
    return output


def _read_output(output: bytes) -> tuple[import_worker.Verdict, list[Entry]]:
    *lines, last = output.splitlines()
    verdict = msgspec.json.decode(last, type=import_worker.Verdict)
    return verdict, [] if verdict.problem else [msgspec.json.decode(line, type=Entry) for line in lines]
