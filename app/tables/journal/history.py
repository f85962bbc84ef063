"""The queries that read a table's journal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import Decoder, decode
from sqlalchemy import and_, bindparam, select, union_all

from app.db.database import Database
from app.engine import Draw
from app.tables.journal.models import ChatRow, EntryRow, ReceiptRow, TableRow
from app.tables.journal.saving import Entry
from app.tables.journal.upgrades import Schema
from app.tables.journal.writer import Receipt
from app.tables.model.events import Recorded

_ITS_CHAT = and_(ChatRow.table_code == EntryRow.table_code, ChatRow.version == EntryRow.version)
_AT_THE_TABLE = EntryRow.table_code == bindparam("code")
_LATEST_SNAPSHOT = (
    select(EntryRow.version)
    .where(_AT_THE_TABLE, EntryRow.version <= bindparam("first"), EntryRow.snapshot.is_not(None))
    .order_by(EntryRow.version.desc())
    .limit(1)
    .correlate(None)
)
_SPAN = (
    select(EntryRow, ChatRow.text)
    .outerjoin(ChatRow, _ITS_CHAT)
    .where(_AT_THE_TABLE, EntryRow.version.between(_LATEST_SNAPSHOT.scalar_subquery(), bindparam("last")))
    .order_by(EntryRow.version)
)
_LOG = (
    select(EntryRow.version, EntryRow.table_schema, EntryRow.game_schema, EntryRow.events, ChatRow.text)
    .outerjoin(ChatRow, _ITS_CHAT)
    .where(_AT_THE_TABLE, EntryRow.version.between(bindparam("first"), bindparam("last")))
    .order_by(EntryRow.version)
)
_ACKNOWLEDGED = union_all(
    *(
        select(row.version).where(
            row.table_code == bindparam("code"),
            row.sender == bindparam("sender"),
            row.command_id == bindparam("command_id"),
        )
        for row in (EntryRow, ReceiptRow)
    )
)
_read_events = Decoder(list[Recorded]).decode
_read_draws = Decoder(list[Draw]).decode


class EntryWithChat(NamedTuple):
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

    async def span(self, code: str, first: int, last: int) -> list[EntryWithChat]:
        """The entries from `first` to `last`, after those that lead there from a snapshot."""
        rows = await self._database.fetch(_SPAN, code=code, first=first, last=last)
        return [EntryWithChat(_entry(row), row.text) for row in rows]

    async def log(self, code: str, *, before: int, most: int) -> list[LogLine]:
        """The latest versions below `before`, oldest first."""
        rows = await self._database.fetch(_LOG, code=code, first=before - most, last=before - 1)
        return [
            LogLine(version, Schema(table_schema, game_schema), _read_events(events), chat)
            for version, table_schema, game_schema, events, chat in rows
        ]

    async def chat_lines_among(self, code: str, versions: Sequence[int]) -> list[int]:
        query = select(ChatRow.version).where(ChatRow.table_code == code, ChatRow.version.in_(versions))
        return sorted(version for (version,) in await self._database.fetch(query))

    async def acknowledged_at(self, receipt: Receipt) -> int | None:
        code, sender, command_id = receipt
        rows = await self._database.fetch(_ACKNOWLEDGED, code=code, sender=sender, command_id=command_id)
        return min((version for (version,) in rows), default=None)

    async def version(self, code: str) -> int | None:
        """None if there is no such table."""
        return (await self.versions([code])).get(code)

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(await self._database.look_up(self._versions, codes))


def _entry(row: Any) -> Entry:
    return Entry(
        version=row.version,
        schema=Schema(row.table_schema, row.game_schema),
        sender=row.sender,
        command_id=row.command_id,
        command=decode(row.command),
        events=_read_events(row.events),
        draws=_read_draws(row.draws),
        revealed=row.revealed,
        patch=row.patch and _checked(row.patch),
        snapshot=None if row.snapshot is None else decode(row.snapshot),
    )


def _checked(text: str) -> str:
    """So that damage shows where an entry is read, and not in some worker that applies it."""
    decode(text, type=Raw)
    return text
