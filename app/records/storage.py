"""Writes and deletes imported tables, each in one transaction, so that none is ever half stored."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database, now
from app.tables.journal.models import EntryRow, MemberRow, SeatRow, TableRow
from app.tables.journal.rows import entry_row, member_rows, seat_rows, table_row
from app.tables.journal.saving import Entry
from app.tables.model.table import Table

_ROWS_IN_A_STATEMENT = 200


async def write_imported(database: Database, table: Table, entries: Sequence[Entry]) -> bool:
    """Stores the table and its journal. False if its code is taken. Refuses if the importer is deleted."""
    assert table.host is not None
    time = now()
    rows = await asyncio.to_thread(lambda: [entry_row(table.code, entry, time) for entry in entries])
    add_table = database.insert(TableRow).on_conflict_do_nothing().returning(TableRow.code)
    async with database.write() as connection:
        await lock_player(connection, table.host)
        if await connection.scalar(add_table, table_row(table, time)) is None:
            return False
        await connection.execute(insert(SeatRow), seat_rows(table))
        await connection.execute(insert(MemberRow), member_rows(table))
        for first in range(0, len(rows), _ROWS_IN_A_STATEMENT):
            await connection.execute(insert(EntryRow), rows[first : first + _ROWS_IN_A_STATEMENT])
    return True


async def delete_imported(database: Database, importer: PlayerId) -> None:
    """Deletes the tables that a player imported. The importer is such a table's only member."""
    query = select(TableRow.code).join(MemberRow).where(MemberRow.player_id == importer, TableRow.imported)
    async with database.read() as connection:
        codes = list(await connection.scalars(query))
    for code in codes:
        async with database.statement() as connection:
            await connection.execute(delete(TableRow).where(TableRow.code == code))
