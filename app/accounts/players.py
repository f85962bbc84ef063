"""The queries that create, identify, rename and erase players."""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import (
    BlockRow,
    ChangeRow,
    EmailRow,
    PasskeyRow,
    PasswordRow,
    PlayerRow,
    SingleUseTokenRow,
    TokenRow,
)
from app.accounts.people import Colour, Person, PlayerId, banned, no_such_player
from app.accounts.tokens import hash_of, new_token
from app.db.database import Database, now

_PERSONAL_ROWS = (SingleUseTokenRow, PasswordRow, PasskeyRow, EmailRow, ChangeRow, BlockRow)


class Bearer(NamedTuple):
    """A player, and the hash of the device's token that identified them."""

    id: PlayerId
    name: str
    token_hash: str
    is_admin: bool = False
    is_banned: bool = False
    has_user_agent: bool = True
    """False for a device that signed in before those were stored."""


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names = select(PlayerRow.id, PlayerRow.name).where(database.in_keys(PlayerRow.id))
        self._colours = select(PlayerRow.id, PlayerRow.colour).where(database.in_keys(PlayerRow.id))
        self._bearers = (
            select(TokenRow.hash, PlayerRow.id, PlayerRow.name, PlayerRow.is_admin, PlayerRow.is_banned)
            .add_columns(TokenRow.user_agent != "")
            .join(PlayerRow)
            .where(database.in_keys(TokenRow.hash), TokenRow.kind == "device", PlayerRow.name.is_not(None))
        )

    async def create(self, name: str, user_agent: str = "") -> tuple[PlayerId, str]:
        """Creates a player. Returns their id, and the token of their first device."""
        player = secrets.token_hex(12)
        async with self._database.write() as connection:
            await connection.execute(insert(PlayerRow).values(id=player, name=name, created_at=now()))
            return player, await issue_token(connection, player, "device", user_agent)

    async def bearer(self, tokens: Sequence[str]) -> Bearer | None:
        """The owner of the first of these devices' tokens that is valid."""
        hashes = [hash_of(token) for token in tokens]
        bearers = await self.bearers(hashes)
        return next((bearers[each] for each in hashes if each in bearers), None)

    async def bearers(self, token_hashes: Collection[str]) -> dict[str, Bearer]:
        rows = await self._database.look_up(self._bearers, token_hashes)
        return {found: Bearer(player, name, found, *flags) for found, player, name, *flags in rows}

    async def names(self, players: Collection[PlayerId]) -> dict[PlayerId, str]:
        """The players' names. Those who have deleted their identity are left out."""
        return {player: name for player, name in await self._database.look_up(self._names, players) if name}

    async def person(self, player: PlayerId) -> Person:
        """Raises `Refusal` if there is no such player."""
        if name := (await self.names([player])).get(player):
            return Person(player, name)
        raise no_such_player()

    async def rename(self, player: PlayerId, name: str) -> None:
        async with self._database.write() as connection:
            not_deleted = (PlayerRow.id == player) & PlayerRow.name.is_not(None)
            await connection.execute(update(PlayerRow).where(not_deleted).values(name=name))

    async def colours(self, players: Collection[PlayerId]) -> dict[PlayerId, Colour]:
        """The favourites of those who have one."""
        return {
            player: colour
            for player, colour in await self._database.look_up(self._colours, players)
            if colour
        }

    async def set_colour(self, player: PlayerId, colour: Colour | None) -> None:
        async with self._database.statement() as connection:
            await connection.execute(update(PlayerRow).filter_by(id=player).values(colour=colour))

    async def erase(self, player: PlayerId) -> set[str]:
        """The first step of a deletion: removes the name and the account. Returns the tokens' hashes."""
        erased = {"name": None, "is_erasing": True, "is_admin": False, "is_banned": False, "colour": None}
        tokens = delete(TokenRow).where(TokenRow.player_id == player).returning(TokenRow.hash)
        async with self._database.write() as connection:
            await connection.execute(update(PlayerRow).where(PlayerRow.id == player).values(erased))
            for model in _PERSONAL_ROWS:
                await connection.execute(delete(model).filter_by(player_id=player))
            await connection.execute(delete(BlockRow).where(BlockRow.blocked_id == player))
            return set(await connection.scalars(tokens))

    async def being_erased(self, most: int) -> list[PlayerId]:
        """The deleted players for whom some feature may still hold something."""
        query = select(PlayerRow.id).where(PlayerRow.is_erasing == true()).limit(most)
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def mark_erased(self, players: Collection[PlayerId]) -> None:
        erased = update(PlayerRow).where(PlayerRow.id.in_(players)).values(is_erasing=False)
        async with self._database.statement() as connection:
            await connection.execute(erased)


async def lock_player(connection: AsyncConnection, player: PlayerId) -> Person:
    """Makes a player's sign-ins and changes of credentials wait for each other, until the commit.

    Raises `Refusal` for someone who is deleted or banned.
    """
    query = select(PlayerRow.name, PlayerRow.is_banned).where(PlayerRow.id == player)
    row = (await connection.execute(query.with_for_update(key_share=True))).first()
    if row is None or row.name is None:
        raise no_such_player()
    if row.is_banned:
        raise banned(player, row.name)
    return Person(player, row.name)


async def issue_token(connection: AsyncConnection, player: PlayerId, kind: str, user_agent: str = "") -> str:
    token = new_token()
    row = {"player_id": player, "kind": kind, "user_agent": user_agent, "created_at": now()}
    await connection.execute(insert(TokenRow), row | {"hash": hash_of(token)})
    return token
