"""The queries for notes."""

from sqlalchemy import delete, insert, select

from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database
from app.notes.models import NoteRow
from app.refusal import Refusal


class StoredNotes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, code: str, player: PlayerId) -> str:
        rows = await self._database.fetch(select(NoteRow.text).filter_by(table_code=code, player_id=player))
        return next((text for (text,) in rows), "")

    async def put(self, code: str, player: PlayerId, text: str, replaces: str | None) -> None:
        key = {"table_code": code, "player_id": player}
        async with self._database.write() as connection:
            await lock_player(connection, player)
            old = await connection.scalar(delete(NoteRow).filter_by(**key).returning(NoteRow.text)) or ""
            if replaces is not None and old not in (replaces, text):
                raise Refusal("stale", "Your notes have been changed on another device.", "notes_changed")
            if text:
                await connection.execute(insert(NoteRow), key | {"text": text})

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(NoteRow).filter_by(player_id=player))
