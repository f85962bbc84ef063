"""Writes journal entries. Those of all tables that are waiting share one transaction.

A batch that meets another session's lock is put aside, and its entries are tried one by one beside the next
batches. So only the tables that are locked wait.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import metrics
from app.accounts.people import PlayerId
from app.db.database import Database, now
from app.db.errors import Locked
from app.db.sessions import SECONDS_FOR_A_LOCK
from app.refusal import Refusal
from app.tables.journal.appending import Appender, InOneStatement, StepByStep
from app.tables.journal.models import ChatRow, EndingRow, MemberRow, ReceiptRow, SeatRow, TableRow, TitlerRow
from app.tables.journal.rows import Values, entry_row, member_rows, notices_of, places, seat_rows, table_row
from app.tables.journal.saving import Entry
from app.tables.model.table import Table
from app.tables.rules.erasing import TITLE

log = logging.getLogger(__name__)

_LARGEST_BATCH = 500
_ADD_CHAT = insert(ChatRow)
_DELETE_CHAT = delete(ChatRow).where(
    ChatRow.table_code == bindparam("code"), ChatRow.version.in_(bindparam("lines", expanding=True))
)
_RETITLE = update(TableRow).where(TableRow.code == bindparam("table"))
_listed = attrgetter("player", "bot", "label", "colour", "holders")


class Receipt(NamedTuple):
    """Identifies a command, so that a repeat of it is recognised."""

    table_code: str
    sender: PlayerId
    command_id: str


@dataclass(frozen=True, slots=True)
class Write:
    entry: Entry
    before: Table | None
    after: Table
    chat: str | None = None
    is_activity: bool = True
    """Whether the table moves to the top of its players' lists."""
    deleted_lines: Sequence[int] = ()


_Waiting = tuple[Write, asyncio.Future[bool]]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self._blocked: deque[tuple[_Waiting, float]] = deque()
        """The entries that met a lock, each with the time at which it is given up."""
        self._retrier: asyncio.Task[None] | None = None
        self._appender: Appender = (StepByStep if database.is_sqlite else InOneStatement)(database)
        self._add_tables = database.insert(TableRow).on_conflict_do_nothing()

    async def append(self, write: Write) -> bool:
        """True once the entry is committed. False if its version or id is taken, or its table is gone."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_batches())
        return await outcome

    async def keep_receipt(self, receipt: Receipt, version: int) -> None:
        """Stores the id of an accepted command that changed nothing, so that a repeat is recognised."""
        row = receipt._asdict() | {"version": version}
        async with self._database.write() as connection:
            await connection.execute(self._database.insert(ReceiptRow).on_conflict_do_nothing(), row)

    async def drain(self) -> None:
        if self._writer:
            await self._writer
        if self._retrier:
            await self._retrier

    async def _write_batches(self) -> None:
        while self._waiting:
            if locked := await self._try_batch(self._next_batch()):
                # In front, because most of them were only in the same batch as a table that is locked.
                deadline = perf_counter() + SECONDS_FOR_A_LOCK
                self._blocked.extendleft((waiting, deadline) for waiting in locked)
                if self._retrier is None or self._retrier.done():
                    self._retrier = asyncio.create_task(self._retry_blocked())

    async def _retry_blocked(self) -> None:
        while self._blocked:
            waiting, deadline = self._blocked.popleft()
            if not await self._try_batch([waiting], is_retry=True):
                continue
            if perf_counter() < deadline:
                self._blocked.append((waiting, deadline))
            else:
                write, outcome = waiting
                log.warning("Table %s is locked by another session of the database", write.after.code)
                _answer(outcome, Locked())

    def _next_batch(self) -> list[_Waiting]:
        """At most one entry a table, in the order of their codes, so that two servers cannot deadlock."""
        batch: dict[str, _Waiting] = {}
        later = []
        for waiting in self._waiting:
            code = waiting[0].after.code
            if code in batch or len(batch) == _LARGEST_BATCH:
                later.append(waiting)
            else:
                batch[code] = waiting
        self._waiting = later
        return [batch[code] for code in sorted(batch)]

    async def _try_batch(self, batch: list[_Waiting], *, is_retry: bool = False) -> list[_Waiting]:
        """Writes a batch and gives each entry its outcome, except those that met a lock, which it returns."""
        began = perf_counter()
        try:
            written = await self._write([write for write, _ in batch], is_retry)
        except Locked:
            return batch
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refusal):
                # The database has rejected some entry. Trying each alone fails only that entry's table.
                return [waiting for waiting in batch if await self._try_batch([waiting])]
            for _, outcome in batch:
                _answer(outcome, error)
        else:
            metrics.commit_seconds.observe(perf_counter() - began)
            metrics.commit_entries.observe(len(batch))
            for write, outcome in batch:
                _answer(outcome, write.after.code in written)
        return []

    async def _write(self, writes: Sequence[Write], is_retry: bool) -> set[str]:
        time = now()
        rows = [_row(write, time) for write in writes]
        reseated = [w for w in writes if w.before is None or _is_reseated(w.before, w.after)]
        further = [(write.after.code, statement) for write in writes for statement in _further(write, time)]
        if not (reseated or further or is_retry):
            return await self._appender.commit(rows)
        async with self._database.write_journal() as connection:
            if created := [table_row(write.after, time) for write in writes if write.before is None]:
                await connection.execute(self._add_tables, created)
            written = await self._appender.append(connection, rows)
            await self._reseat(connection, [write for write in reseated if write.after.code in written])
            for code, statement in further:
                if code in written:
                    await connection.execute(*statement)
        return written

    async def _reseat(self, connection: AsyncConnection, writes: Sequence[Write]) -> None:
        for model, rows_of in ((SeatRow, seat_rows), (MemberRow, member_rows)):
            changes = [(rows_of(w.before) if w.before else [], rows_of(w.after)) for w in writes]
            if stale := [old[0]["table_code"] for old, new in changes if old != new[: len(old)]]:
                await connection.execute(delete(model).where(model.table_code.in_(stale)))
            added = [
                row for old, new in changes for row in (new[len(old) :] if old == new[: len(old)] else new)
            ]
            if added:
                await connection.execute(insert(model), added)


def _answer(outcome: asyncio.Future[bool], result: bool | Exception) -> None:
    if outcome.cancelled():
        return  # Its caller has stopped waiting.
    if isinstance(result, Exception):
        outcome.set_exception(result)
    else:
        outcome.set_result(result)


def _is_reseated(before: Table, after: Table) -> bool:
    """Whether its rows of seats or members may differ in more than their places."""
    return before.seats is not after.seats and [*map(_listed, before.seats)] != [*map(_listed, after.seats)]


def _row(write: Write, time: int) -> Values:
    row = entry_row(write.after.code, write.entry, time)
    row |= table_row(write.after, time if write.is_activity else None)
    row["places"] = places(write.before, write.after)
    row["notices"] = notices_of(write.entry, write.before, write.after)
    return row


def _further(write: Write, time: int) -> Iterator[tuple[Executable, Values]]:
    """What else has to be committed with an entry. For a move, that is nothing unless it ends the game."""
    before, after, entry = write.before, write.after, write.entry
    if write.chat is not None:
        yield (
            _ADD_CHAT,
            {
                "table_code": after.code,
                "version": entry.version,
                "player_id": entry.sender,
                "text": write.chat,
            },
        )
    if write.deleted_lines:
        yield _DELETE_CHAT, {"code": after.code, "lines": write.deleted_lines}
    if after.title != (before.title if before else None):
        yield _RETITLE, {"table": after.code, "title": after.title}
        if entry.sender and entry.command.get(TITLE):
            titler = {"table_code": after.code, "player_id": entry.sender}
            yield delete(TitlerRow).filter_by(**titler), {}
            yield insert(TitlerRow), titler
    if after.club and after.is_over and before and not before.is_over:
        yield insert(EndingRow), {"table_code": after.code, "created_at": time}
