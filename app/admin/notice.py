"""Keeps the admins' notice for everyone, and tells every open page when it changes."""

from msgspec import Struct
from sqlalchemy import delete, select

from app.admin.models import NoticeRow
from app.cluster.peers import Peers
from app.db.database import Database, now
from app.engine import Tagged
from app.http.connection import Connections
from app.http.frames import frame
from app.tasks import Tasks
from app.text import checked_chat_line


class ServerNotice(Struct, frozen=True):
    text: str
    at: int
    """When it was put up, in milliseconds since 1970."""


class NoticeChanged(Tagged, frozen=True):
    notice: ServerNotice | None


class Notices:
    def __init__(self, database: Database, connections: Connections, peers: Peers, tasks: Tasks) -> None:
        self.notice: ServerNotice | None = None
        self._database = database
        self._connections = connections
        self._tell_peers = peers.topic("notice", bool, lambda _: tasks.start(self.load()))
        peers.after_gap(self.load)

    async def load(self) -> None:
        rows = await self._database.fetch(select(NoticeRow.text, NoticeRow.created_at))
        notice = ServerNotice(*rows[0]) if rows else None
        if notice != self.notice:
            self.notice = notice
            news = frame(NoticeChanged(notice))
            self._connections.standing_news = news if notice else None
            self._connections.tell_all(news)

    async def put_up(self, text: str) -> None:
        row = {"id": 1, "text": checked_chat_line(text), "created_at": now()}
        put = (
            self._database.insert(NoticeRow)
            .values(row)
            .on_conflict_do_update(index_elements=["id"], set_=row)
        )
        async with self._database.statement() as connection:
            await connection.execute(put)
        await self._changed()

    async def take_down(self) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(NoticeRow))
        await self._changed()

    async def _changed(self) -> None:
        self._tell_peers(True)
        await self.load()
