"""Finds whom a player may invite by name: people they have played with, and the members of their clubs."""

import asyncio
from collections.abc import Callable

from sqlalchemy import Select, false, func, select, union
from sqlalchemy.orm import aliased

from app.accounts.blocks import blockers_of
from app.accounts.models import BlockRow, PlayerRow
from app.accounts.people import Person, PlayerId
from app.db.database import Database
from app.tables.journal.models import SeatRow, TableRow
from app.text import comparison_key


class Acquaintances:
    def __init__(self, database: Database, club_mates: Callable[[PlayerId], Select[str]]) -> None:
        self._database = database
        self._club_mates = club_mates

    async def of(self, player: PlayerId, text: str = "") -> list[Person]:
        """Those whose name holds the text, by the latest game together.

        Not if either has blocked the other.
        """
        own = aliased(SeatRow)
        together = (
            select(SeatRow.player_id, func.max(TableRow.active_at).label("played_at"))
            .join(TableRow, TableRow.code == SeatRow.table_code)
            .join(own, own.table_code == TableRow.code)
            .where(own.player_id == player, TableRow.status.in_(("playing", "paused", "finished")))
            .group_by(SeatRow.player_id)
            .cte()
        )
        blocked = union(select(BlockRow.blocked_id).filter_by(player_id=player), blockers_of(player))
        known = union(select(together.c.player_id), self._club_mates(player))
        rows = await self._database.fetch(
            select(PlayerRow.id, PlayerRow.name)
            .outerjoin(together, together.c.player_id == PlayerRow.id)
            .where(PlayerRow.id.in_(known), PlayerRow.id.not_in(blocked), PlayerRow.id != player)
            .where(PlayerRow.name.is_not(None), PlayerRow.is_banned == false())
            .order_by(func.coalesce(together.c.played_at, 0).desc(), PlayerRow.name)
        )
        key = comparison_key(text)
        return await asyncio.to_thread(
            lambda: [Person(*row) for row in rows if not key or key in comparison_key(row.name)]
        )
