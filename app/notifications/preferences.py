"""The queries for the groups of notifications that players have muted."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database
from app.notifications.content import Group
from app.notifications.models import MutedRow


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._of_players = select(MutedRow.player_id, MutedRow.name).where(
            database.in_keys(MutedRow.player_id)
        )

    async def muted_by(
        self, connection: AsyncConnection, players: Collection[PlayerId]
    ) -> dict[PlayerId, set[Group]]:
        """It gives an empty set for anyone else."""
        muted: dict[PlayerId, set[Any]] = defaultdict(set)
        for player, group in await connection.execute(self._of_players, {"keys": list(players)}):
            muted[player].add(group)
        return muted

    async def of(self, player: PlayerId) -> list[Group]:
        async with self._database.read() as connection:
            return sorted((await self.muted_by(connection, [player]))[player])

    async def replace(self, player: PlayerId, muted: Collection[Group]) -> None:
        async with self._database.write() as connection:
            await lock_player(connection, player)
            await connection.execute(delete(MutedRow).filter_by(player_id=player))
            if muted:
                await connection.execute(
                    insert(MutedRow), [{"player_id": player, "name": name} for name in {*muted}]
                )

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(MutedRow).filter_by(player_id=player))
