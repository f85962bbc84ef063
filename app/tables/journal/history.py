"""The queries that read a table's journal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import decode
from sqlalchemy import ColumnElement, and_, select, union_all

from app.db.database import Database
from app.engine import Draw
from app.tables.journal.models import ChatRow, EntryRow, ReceiptRow, TableRow
from app.tables.journal.saving import Entry
from app.tables.journal.upgrades import Schema
from app.tables.journal.writer import Receipt
from app.tables.model.events import Recorded

_ITS_CHAT = and_(ChatRow.table_code == EntryRow.table_code, ChatRow.version == EntryRow.version)


class Stored(NamedTuple):
    entry: Entry
    chat: str | None


class LogLine(NamedTuple):
    version: int
    schema: Schema
    events: list[Recorded]
    chat: str | None


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._versions = select(TableRow.code, TableRow.version).where(database.in_keys(TableRow.code))

    async def span(self, code: str, first: int, last: int) -> list[Stored]:
        """The entries from `first` to `last`, after those that lead there from a snapshot."""
        snapshot = (
            select(EntryRow.version)
            .where(EntryRow.table_code == code, EntryRow.version <= first, EntryRow.snapshot.is_not(None))
            .order_by(EntryRow.version.desc())
            .limit(1)
            .correlate(None)
        )
        return await self._entries(code, EntryRow.version.between(snapshot.scalar_subquery(), last))

    async def log(self, code: str, *, before: int, most: int) -> list[LogLine]:
        """The latest versions below `before`, oldest first."""
        query = (
            select(
                EntryRow.version, EntryRow.table_schema, EntryRow.game_schema, EntryRow.events, ChatRow.text
            )
            .outerjoin(ChatRow, _ITS_CHAT)
            .where(EntryRow.table_code == code, EntryRow.version < before)
            .order_by(EntryRow.version.desc())
            .limit(most)
        )
        async with self._database.read() as connection:
            rows = (await connection.execute(query)).all()
        return [
            LogLine(version, Schema(table_schema, game_schema), decode(events, type=list[Recorded]), chat)
            for version, table_schema, game_schema, events, chat in reversed(rows)
        ]

    async def acknowledged_at(self, receipt: Receipt) -> int | None:
        code, sender, command_id = receipt
        query = union_all(
            *(
                select(row.version).where(
                    row.table_code == code, row.sender == sender, row.command_id == command_id
                )
                for row in (EntryRow, ReceiptRow)
            )
        )
        async with self._database.read() as connection:
            return min(await connection.scalars(query), default=None)

    async def version(self, code: str) -> int | None:
        """None if there is no such table."""
        return (await self.versions([code])).get(code)

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(await self._database.look_up(self._versions, codes))

    async def _entries(self, code: str, wanted: ColumnElement[bool]) -> list[Stored]:
        query = (
            select(EntryRow, ChatRow.text)
            .outerjoin(ChatRow, _ITS_CHAT)
            .where(EntryRow.table_code == code, wanted)
            .order_by(EntryRow.version)
        )
        async with self._database.read() as connection:
            rows = (await connection.execute(query)).all()
        return [Stored(_entry(row), row.text) for row in rows]


def _entry(row: Any) -> Entry:
    return Entry(
        version=row.version,
        schema=Schema(row.table_schema, row.game_schema),
        sender=row.sender,
        command_id=row.command_id,
        command=decode(row.command),
        events=decode(row.events, type=list[Recorded]),
        draws=decode(row.draws, type=list[Draw]),
        revealed=row.revealed,
        patch=row.patch and _checked(row.patch),
        snapshot=None if row.snapshot is None else decode(row.snapshot),
    )


def _checked(text: str) -> str:
    """So that damage shows where an entry is read, and not in some worker that applies it."""
    decode(text, type=Raw)
    return text
