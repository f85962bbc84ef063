"""Finds players for the console."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import func, select, true

from app.accounts.devices.online import Online
from app.accounts.devices.storage import LAST_USE
from app.accounts.models import PlayerRow, TokenRow
from app.accounts.people import PlayerId, no_such_player
from app.db.database import Database, now
from app.tables.journal.models import ChatRow, SeatRow
from app.text import comparison_key

MOST_FOUND = 50

PlayerFilter: TypeAlias = Literal["all", "online", "admins", "banned"]

_SEEN_AT = select(func.max(LAST_USE)).where(TokenRow.player_id == PlayerRow.id, TokenRow.kind == "device")
_DETAILS = select(
    PlayerRow,
    _SEEN_AT.scalar_subquery().label("seen_at"),
    select(func.count()).where(SeatRow.player_id == PlayerRow.id).scalar_subquery().label("tables"),
    select(func.count()).where(ChatRow.player_id == PlayerRow.id).scalar_subquery().label("lines"),
).where(PlayerRow.name.is_not(None))


class PlayerDetails(Struct):
    id: PlayerId
    name: str
    is_admin: bool
    is_banned: bool
    is_online: bool
    created_at: int
    seen_at: int | None
    """None if no device is signed in."""
    tables: int
    chat_lines: int


class FoundPlayers(Struct):
    players: list[PlayerDetails]
    """The newest first, up to 50."""
    total: int


class PlayerSearch:
    def __init__(self, database: Database, online: Online) -> None:
        self._database = database
        self._online = online

    async def find(self, text: str, show: PlayerFilter = "all") -> FoundPlayers:
        ids = await self.ids(text, show)
        return FoundPlayers(await self._details(ids[:MOST_FOUND]), len(ids))

    async def one(self, player: PlayerId) -> PlayerDetails:
        for details in await self._details([player]):
            return details
        raise no_such_player()

    async def ids(self, text: str, show: PlayerFilter = "all") -> list[PlayerId]:
        """Those whose name holds the text, or whose id it is. SQLite cannot compare names as people do."""
        query = select(PlayerRow.id, PlayerRow.name).where(PlayerRow.name.is_not(None))
        if show in ("admins", "banned"):
            query = query.where((PlayerRow.is_admin if show == "admins" else PlayerRow.is_banned) == true())
        rows = await self._database.fetch(query.order_by(PlayerRow.created_at.desc(), PlayerRow.id))
        if show == "online":
            online = self._online.players()
            rows = [row for row in rows if row.id in online]
        return await asyncio.to_thread(_matching, rows, comparison_key(text))

    async def _details(self, ids: Sequence[PlayerId]) -> list[PlayerDetails]:
        rows = {row.id: row for row in await self._database.fetch(_DETAILS.where(PlayerRow.id.in_(ids)))}
        online = self._online.players()
        return [_described(rows[each], is_online=each in online) for each in ids if each in rows]


def _matching(rows: Sequence[Any], key: str) -> list[PlayerId]:
    return [player for player, name in rows if not key or key == player or key in comparison_key(name)]


def _described(row: Any, *, is_online: bool) -> PlayerDetails:
    seen_at = now() if is_online else row.seen_at
    return PlayerDetails(
        row.id,
        row.name,
        row.is_admin,
        row.is_banned,
        is_online,
        row.created_at,
        seen_at,
        row.tables,
        row.lines,
    )
