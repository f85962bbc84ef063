"""Keeps whom each player has blocked from their tables."""

from collections.abc import Awaitable, Callable, Collection

from sqlalchemy import Select, delete, func, select

from app.accounts.models import BlockRow, PlayerRow
from app.accounts.people import Person, PlayerId
from app.accounts.players import Players, lock_player
from app.db.database import Database
from app.refusal import Refusal

MOST_BLOCKED = 500


def blockers_of(player: PlayerId) -> Select[str]:
    return select(BlockRow.player_id).filter_by(blocked_id=player)


class Blocks:
    def __init__(self, database: Database, players: Players) -> None:
        self.on_blocked: list[Callable[[PlayerId, PlayerId], Awaitable[None]]] = []
        """Each is given a player, and whom they have just blocked."""
        self._database = database
        self._players = players
        self._blockers = select(BlockRow.blocked_id, BlockRow.player_id).where(
            database.in_keys(BlockRow.blocked_id)
        )

    async def add(self, player: PlayerId, blocked: PlayerId) -> None:
        if blocked == player:
            raise Refusal("invalid", "You cannot block yourself.")
        await self._players.person(blocked)
        others = select(func.count()).where(BlockRow.player_id == player, BlockRow.blocked_id != blocked)
        add = self._database.insert(BlockRow).values(player_id=player, blocked_id=blocked)
        async with self._database.write() as connection:
            await lock_player(connection, player)
            if (await connection.scalars(others)).one() >= MOST_BLOCKED:
                message = f"You can block up to {MOST_BLOCKED} people."
                raise Refusal("too_large", message, "too_many_blocked", most=MOST_BLOCKED)
            await connection.execute(add.on_conflict_do_nothing())
        for listener in self.on_blocked:
            await listener(player, blocked)

    async def remove(self, player: PlayerId, blocked: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(BlockRow).filter_by(player_id=player, blocked_id=blocked))

    async def of(self, player: PlayerId) -> list[Person]:
        query = select(PlayerRow.id, PlayerRow.name).join(BlockRow, BlockRow.blocked_id == PlayerRow.id)
        rows = await self._database.fetch(query.where(BlockRow.player_id == player).order_by(PlayerRow.name))
        return [Person(blocked, name) for blocked, name in rows if name]

    async def among(self, players: Collection[PlayerId]) -> set[frozenset[PlayerId]]:
        """The pairs of these players in which one has blocked the other."""
        rows = await self._database.look_up(self._blockers, players)
        return {frozenset(pair) for pair in rows if pair[1] in players}

    async def is_blocked(self, player: PlayerId, by_any_of: Collection[PlayerId]) -> bool:
        return any(by in by_any_of for _, by in await self._database.look_up(self._blockers, [player]))
