"""Stores the link to a table's call, and tells its players when that changes."""

from sqlalchemy import delete, select

from app.accounts.devices.online import Online
from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.calls.models import CallRow
from app.db.database import Database
from app.engine import Tagged
from app.tables.model.table import Table
from app.tables.runtime.news import News
from app.tasks import Tasks


class CallChanged(Tagged, frozen=True):
    """The link to this table's call is worth fetching again."""

    table: str


class Calls:
    def __init__(self, database: Database, online: Online, tasks: Tasks) -> None:
        self._database = database
        self._online = online
        self._tasks = tasks

    async def url_of(self, code: str) -> str | None:
        rows = await self._database.fetch(select(CallRow.url).filter_by(table_code=code))
        return next((url for (url,) in rows), None)

    async def pin(self, table: Table, url: str | None, player: PlayerId | None) -> None:
        """None removes it."""
        await self._store(table.code, url, player)
        self._online.tell(table.players, CallChanged(table.code))

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(CallRow).filter_by(player_id=player))

    def on_news(self, news: News) -> None:
        if news.after.rematch and news.before and news.before.rematch != news.after.rematch:
            self._tasks.start(self._pass_on(news.after, news.after.rematch))

    async def _pass_on(self, played: Table, rematch: str) -> None:
        for row in await self._database.fetch(select(CallRow).filter_by(table_code=played.code)):
            await self._store(rematch, row.url, row.player_id)
            self._online.tell(played.players, CallChanged(rematch))

    async def _store(self, code: str, url: str | None, player: PlayerId | None) -> None:
        values = {"url": url, "player_id": player}
        put = self._database.insert(CallRow).values(table_code=code, **values)
        async with self._database.write() as connection:
            if player:
                await lock_player(connection, player)
            if url:
                await connection.execute(
                    put.on_conflict_do_update(index_elements=["table_code"], set_=values)
                )
            else:
                await connection.execute(delete(CallRow).filter_by(table_code=code))
