"""Adds entries to the journal and brings their tables' rows up to date, in each database's fastest way.

An entry is left out if its version or its command's id is taken, or if its table has been removed.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import Protocol

from msgspec.json import decode
from sqlalchemy import (
    ARRAY,
    JSON,
    Column,
    Integer,
    Text,
    Update,
    any_,
    bindparam,
    cast,
    func,
    insert,
    literal_column,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.compiler import SQLCompiler

from app.db.database import Database
from app.db.models import Row
from app.tables.journal.models import EntryRow, OutboxRow, ReceiptRow, SeatRow, TableRow
from app.tables.journal.rows import Values

_ENTRY = list(Row.metadata.tables[EntryRow.__tablename__].columns)
_CHANGING = [
    column
    for column in Row.metadata.tables[TableRow.__tablename__].columns
    if column.name not in ("code", "game", "imported", "is_practice", "version", "title", "club_id")
]
_OUTBOX = ("table_code", "version", "notices", "created_at")
_RANK, _SCORE = literal_column("0", Integer), literal_column("1", Integer)


class Appender(Protocol):
    async def append(self, connection: AsyncConnection, rows: Sequence[Values]) -> set[str]:
        """A row has the columns of an entry and its table, `places` and `notices`. Gives those written."""

    async def commit(self, rows: Sequence[Values]) -> set[str]:
        """Appends in a transaction of its own."""


class InOneStatement:
    """For PostgreSQL: a whole batch is one round trip, with each column sent as an array."""

    def __init__(self, database: Database) -> None:
        self._database = database
        columns: list[Column[object]] = [*_ENTRY, *_CHANGING, Column("places", Text), Column("notices", Text)]
        names = [column.name for column in columns]
        arrays = (bindparam(f"each_{column.name}", type_=ARRAY(column.type)) for column in columns)
        given = select(func.unnest(*arrays).table_valued(*names).render_derived()).cte("given")
        # As subqueries of a single row, these stay look-ups by key whatever the planner thinks of the tables.
        table = select(TableRow.version).where(TableRow.code == given.c.table_code)
        receipt = select(ReceiptRow.version).where(
            ReceiptRow.table_code == given.c.table_code,
            ReceiptRow.sender == given.c.sender,
            ReceiptRow.command_id == given.c.command_id,
        )
        admissible = select(*(given.c[column.name] for column in _ENTRY)).where(
            table.scalar_subquery().is_not(None), receipt.scalar_subquery().is_(None)
        )
        written = (
            postgresql.insert(EntryRow)
            .from_select(_ENTRY, admissible)
            .on_conflict_do_nothing()
            .returning(EntryRow.table_code)
            .cte("written")
        )
        ended = func.array(
            select(given.c.table_code)
            .where(given.c.places.is_not(None), given.c.table_code.in_(select(written)))
            .correlate(None)
            .scalar_subquery()
        )
        places = cast(given.c.places, JSON)[SeatRow.seat]
        placed = (
            update(SeatRow)
            .where(SeatRow.table_code == given.c.table_code, SeatRow.table_code == any_(ended))
            .values(rank=places[_RANK].as_integer(), score=places[_SCORE].as_integer())
            .cte("placed")
        )
        with_notices = select(*(given.c[name] for name in _OUTBOX)).where(
            given.c.notices.is_not(None), given.c.table_code.in_(select(written))
        )
        noticed = insert(OutboxRow).from_select(_OUTBOX, with_notices).cte("noticed")
        values = {column.name: given.c[column.name] for column in _CHANGING}
        statement = (
            update(TableRow)
            .where(TableRow.code == given.c.table_code, given.c.table_code.in_(select(written)))
            .values(values | {"active_at": func.coalesce(given.c.active_at, TableRow.active_at)})
            .values(version=given.c.version)
            .returning(TableRow.code)
            .add_cte(noticed)
        )
        # The part that ends a game is seldom needed, and a fifth of the database's work on a small batch.
        self._usual, self._ending = (
            _Compiled(statement, database),
            _Compiled(statement.add_cte(placed), database),
        )

    async def append(self, connection: AsyncConnection, rows: Sequence[Values]) -> set[str]:
        arrays = dict(zip(self._ending.parameters, self._ending.arrays(rows), strict=True))
        return set(await connection.scalars(self._ending.statement, arrays))

    async def commit(self, rows: Sequence[Values]) -> set[str]:
        chosen = self._ending if any(row["places"] for row in rows) else self._usual
        written = await self._database.fetch_on_write_connection(chosen.sql, chosen.arrays(rows))
        return {code for (code,) in written}


class _Compiled:
    """A statement as the driver takes it, with an array for each column."""

    def __init__(self, statement: Update, database: Database) -> None:
        compiled = statement.compile(dialect=database.engine.dialect)
        assert isinstance(compiled, SQLCompiler)
        assert compiled.positiontup
        self.statement, self.sql, self.parameters = statement, compiled.string, compiled.positiontup
        self._values = itemgetter(*(name.removeprefix("each_") for name in self.parameters))

    def arrays(self, rows: Sequence[Values]) -> list[list[object]]:
        return list(map(list, zip(*map(self._values, rows), strict=True)))


class StepByStep:
    """For SQLite, which has no arrays."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = sqlite.insert(EntryRow).on_conflict_do_nothing().returning(EntryRow.table_code)
        self._update = (
            update(TableRow)
            .where(TableRow.code == bindparam("table_code"))
            .values(active_at=func.coalesce(bindparam("new_active_at"), TableRow.active_at))
        )
        self._notice = insert(OutboxRow)
        self._place = update(SeatRow).where(
            SeatRow.table_code == bindparam("code"), SeatRow.seat == bindparam("number")
        )
        its_receipt = (ReceiptRow.table_code == TableRow.code) & ReceiptRow.command_id.in_(bindparam("ids"))
        self._known = (
            select(TableRow.code, ReceiptRow.sender, ReceiptRow.command_id)
            .outerjoin(ReceiptRow, its_receipt)
            .where(TableRow.code.in_(bindparam("codes")))
        )

    async def append(self, connection: AsyncConnection, rows: Sequence[Values]) -> set[str]:
        asked = {"codes": [row["code"] for row in rows], "ids": [row["command_id"] or "" for row in rows]}
        known = (await connection.execute(self._known, asked)).all()
        codes, receipts = {row.code for row in known}, {tuple(row) for row in known if row.sender}
        entries = [
            {column.name: row[column.name] for column in _ENTRY}
            for row in rows
            if row["code"] in codes and (row["code"], row["sender"], row["command_id"]) not in receipts
        ]
        written = set(await connection.scalars(self._insert, entries)) if entries else set()
        changes = [
            {column.name: row[column.name] for column in _CHANGING if column.name != "active_at"}
            | {"table_code": row["code"], "version": row["version"], "new_active_at": row["active_at"]}
            for row in rows
            if row["code"] in written
        ]
        if changes:
            await connection.execute(self._update, changes)
        places = [
            {"code": row["code"], "number": seat, "rank": rank, "score": score}
            for row in rows
            if row["places"] and row["code"] in written
            for seat, (rank, score) in enumerate(decode(row["places"]))
        ]
        if places:
            await connection.execute(self._place, places)
        noticed = [row for row in rows if row["notices"] and row["code"] in written]
        if noticed:
            await connection.execute(self._notice, [{name: row[name] for name in _OUTBOX} for row in noticed])
        return written

    async def commit(self, rows: Sequence[Values]) -> set[str]:
        async with self._database.write() as connection:
            return await self.append(connection, rows)
