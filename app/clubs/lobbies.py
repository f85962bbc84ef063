"""Takes someone who leaves a club out of its lobbies, so that they start no further game in it."""

from sqlalchemy import select

from app.accounts.people import PlayerId
from app.db.database import Database
from app.tables.journal.models import SeatRow, TableRow
from app.tables.runtime.people import TablePeople


async def leave_lobbies(database: Database, tables: TablePeople, club: str, player: PlayerId) -> None:
    lobbies = select(TableRow.code).join(SeatRow).where(TableRow.club_id == club, TableRow.status == "lobby")
    rows = await database.fetch(lobbies.where(SeatRow.player_id == player))
    await tables.expel(player, [code for (code,) in rows])
