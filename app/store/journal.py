"""Writes journal entries. Those of all tables that are waiting share one transaction."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import case, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine import Seat
from app.store.database import Database, now
from app.store.models import ChatRow, EntryRow, MemberRow, ReceiptRow, SeatRow, TableRow
from app.tables.refusal import Refusal
from app.tables.saving import Entry
from app.tables.table import PlayerId, Table
from app.tables.votes import asked
from app.tables.waiting import next_alarm

_LARGEST_BATCH = 500


class Receipt(NamedTuple):
    """What makes a command the same as an earlier one."""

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


_Waiting = tuple[Write, asyncio.Future[bool]]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self._add_entries = database.insert(EntryRow).on_conflict_do_nothing().returning(EntryRow.table_code)
        add_tables = database.insert(TableRow)
        new = add_tables.excluded
        changed: dict[str, Any] = {column.name: column for column in new if column.name != "code"}
        changed["active_at"] = case((new.active_at > 0, new.active_at), else_=TableRow.active_at)
        self._put_tables = add_tables.on_conflict_do_update(index_elements=["code"], set_=changed)

    async def append(self, write: Write) -> bool:
        """True once the entry is committed. False if its version, or its command's id, was already taken."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((write, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        committed: bool = await asyncio.shield(outcome)
        return committed

    async def keep_receipt(self, receipt: Receipt, version: int) -> None:
        """Remember an accepted command that changed nothing."""
        row = receipt._asdict() | {"version": version}
        async with self._database.write() as connection:
            await connection.execute(self._database.insert(ReceiptRow).on_conflict_do_nothing(), row)

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    async def _write_all(self) -> None:
        while self._waiting:
            await self._settle(self._next_batch())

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

    async def _settle(self, batch: list[_Waiting]) -> None:
        try:
            async with self._database.write() as connection:
                written = await self._write(connection, [write for write, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refusal):
                # The database is there and objects to something. Only that entry's table need suffer.
                for waiting in batch:
                    await self._settle([waiting])
            else:
                for _, outcome in batch:
                    outcome.set_exception(error)
        else:
            for write, outcome in batch:
                outcome.set_result(write.after.code in written)

    async def _write(self, connection: AsyncConnection, writes: Sequence[Write]) -> set[str]:
        if not (writes := await _without_repeats(connection, writes)):
            return set()
        time = now()
        written = set(await connection.scalars(self._add_entries, [_entry_row(w, time) for w in writes]))
        writes = [write for write in writes if write.after.code in written]
        if writes:
            await connection.execute(self._put_tables, [_table_row(write, time) for write in writes])
        if reseated := [write.after for write in writes if _seating(write.before) != _seating(write.after)]:
            codes = [table.code for table in reseated]
            await connection.execute(delete(SeatRow).where(SeatRow.table_code.in_(codes)))
            if seats := [row for table in reseated for row in _seating(table)]:
                await connection.execute(insert(SeatRow), seats)
        if changed := [w.after for w in writes if w.before is None or w.before.members != w.after.members]:
            codes = [table.code for table in changed]
            await connection.execute(delete(MemberRow).where(MemberRow.table_code.in_(codes)))
            if members := [{"table_code": t.code, "player_id": each} for t in changed for each in t.members]:
                await connection.execute(insert(MemberRow), members)
        if lines := [_chat_row(write) for write in writes if write.chat is not None]:
            await connection.execute(insert(ChatRow), lines)
        return written


async def _without_repeats(connection: AsyncConnection, writes: Sequence[Write]) -> list[Write]:
    """Drops the commands whose ids have a receipt. The journal's own key catches the others."""
    query = select(ReceiptRow.table_code, ReceiptRow.sender, ReceiptRow.command_id).where(
        ReceiptRow.table_code.in_([write.after.code for write in writes]),
        ReceiptRow.command_id.in_([write.entry.command_id or "" for write in writes]),
    )
    used = set(map(tuple, await connection.execute(query)))
    return [w for w in writes if (w.after.code, w.entry.sender, w.entry.command_id) not in used]


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def _bits(seats: Iterable[Seat]) -> int:
    return sum(1 << seat for seat in set(seats))


def _entry_row(write: Write, time: int) -> dict[str, object]:
    entry = write.entry
    return {
        "table_code": write.after.code,
        "version": entry.version,
        "table_schema": entry.schema.table,
        "game_schema": entry.schema.game,
        "sender": entry.sender,
        "command_id": entry.command_id,
        "command": _json(entry.command),
        "events": _json(entry.events),
        "draws": _json(entry.draws),
        "revealed": entry.revealed,
        "patch": _json(entry.patch),
        "snapshot": _json(entry.snapshot),
        "created_at": time,
    }


def _table_row(write: Write, time: int) -> dict[str, object]:
    table = write.after
    return {
        "code": table.code,
        "game": table.game,
        "version": table.version,
        "status": table.status,
        "is_open": table.is_open,
        "max_seats": table.max_seats,
        "turn_bits": _bits(table.turn),
        "vote_bits": _bits(asked(table)),
        "winner_bits": _bits(table.result.winners if table.result else ()),
        "bot_to_move": table.bot_to_move is not None,
        "alarm_at": next_alarm(table),
        "imported": table.imported,
        "active_at": time if write.is_activity else 0,
    }


def _seating(table: Table | None) -> list[dict[str, object]]:
    if table is None:
        return []
    return [
        {
            "table_code": table.code,
            "seat": seat,
            "player_id": occupant.player,
            "bot": occupant.bot,
            "label": occupant.label,
            "colour": occupant.colour,
            "rank": table.result and table.result.ranks[seat],
            "score": table.result and table.result.scores[seat],
        }
        for seat, occupant in enumerate(table.seats)
    ]


def _chat_row(write: Write) -> dict[str, object]:
    entry = write.entry
    return {
        "table_code": write.after.code,
        "version": entry.version,
        "player_id": entry.sender,
        "text": write.chat,
    }
