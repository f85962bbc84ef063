"""The queries that find and remove what a deleted player has left at tables."""

from collections.abc import Collection, Sequence
from functools import reduce

from msgspec.json import decode
from sqlalchemy import (
    ColumnElement,
    SQLColumnExpression,
    Text,
    delete,
    exists,
    func,
    or_,
    select,
    update,
)

from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId
from app.db.database import Database
from app.tables.journal.models import ChatRow, EntryRow, TableRow, TitlerRow
from app.tables.rules import erasing

_JSON_COLUMNS = (EntryRow.command, EntryRow.events, EntryRow.patch, EntryRow.snapshot)


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_typed_at(self, player: PlayerId, game: str, field: str) -> list[str]:
        typed = exists().where(EntryRow.table_code == TableRow.code, EntryRow.sender == player, _has(field))
        async with self._database.read() as connection:
            return list(await connection.scalars(select(TableRow.code).where(TableRow.game == game, typed)))

    async def tables_titled_by(self, player: PlayerId) -> list[str]:
        titled = select(TitlerRow.table_code).where(TitlerRow.player_id == player)
        return [code for (code,) in await self._database.fetch(titled)]

    async def typed_by(self, player: PlayerId, code: str, field: str) -> set[str]:
        query = select(EntryRow.sender, EntryRow.command).where(EntryRow.table_code == code, _has(field))
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(EntryRow.version))
        return erasing.typed_by(player, field, ((sender, decode(command)) for sender, command in rows))

    async def erase_text(self, code: str, field: str, text: str) -> None:
        """The database replaces it row by row, so two deletions at once cannot undo each other's work."""
        pairs = erasing.replacements(field, text)
        holds = or_(*(column.contains(old, autoescape=True) for column in _JSON_COLUMNS for old, _ in pairs))
        values = {column: _replaced(column, pairs) for column in _JSON_COLUMNS}
        async with self._database.statement() as connection:
            await connection.execute(
                update(EntryRow).where(EntryRow.table_code == code, holds).values(values)
            )

    async def erase_chat(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(ChatRow).where(ChatRow.player_id == player))

    async def tables_with_sender(
        self, codes: Collection[str], players: Collection[PlayerId] | None
    ) -> set[str]:
        """Those of these tables at which one of the players has done anything. None means any deleted one."""
        senders = select(PlayerRow.id).where(PlayerRow.name.is_(None)) if players is None else players
        has_sent = exists().where(EntryRow.table_code == TableRow.code, EntryRow.sender.in_(senders))
        query = select(TableRow.code).where(self._database.in_keys(TableRow.code), has_sent)
        return {code for (code,) in await self._database.look_up(query, codes)}


def _has(field: str) -> ColumnElement[bool]:
    return EntryRow.command.contains(f'"{field}":', autoescape=True)


def _replaced(column: SQLColumnExpression[str | None], pairs: Sequence[tuple[str, str]]) -> object:
    return reduce(lambda text, pair: func.replace(text, *pair, type_=Text), pairs, column)
