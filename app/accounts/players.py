"""The queries for players, their devices and their personal links. Only tokens' hashes are stored."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, delete, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import PlayerRow, TokenRow
from app.accounts.people import PlayerId
from app.db.database import Database, now

Kind: TypeAlias = Literal["device", "link"]


class Bearer(NamedTuple):
    """A player, and the hash of the token that identified them."""

    id: PlayerId
    name: str
    token_hash: str


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names = select(PlayerRow.id, PlayerRow.name).where(database.in_keys(PlayerRow.id))
        self._tokens = select(TokenRow.hash).where(database.in_keys(TokenRow.hash))
        self._bearers = (
            select(TokenRow.hash, TokenRow.kind, PlayerRow.id, PlayerRow.name)
            .join(PlayerRow)
            .where(database.in_keys(TokenRow.hash))
        )

    async def create(self, name: str) -> tuple[PlayerId, str]:
        """Creates a player. Returns their id, and the token of their first device."""
        player = secrets.token_hex(12)
        async with self._database.write() as connection:
            await connection.execute(insert(PlayerRow).values(id=player, name=name, created_at=now()))
            return player, await _issue(connection, player, "device")

    async def bearer(self, tokens: Sequence[str], kind: Kind) -> Bearer | None:
        """The owner of the first of these tokens that is valid."""
        hashes = [hash_of(token) for token in tokens]
        rows = await self._database.look_up(self._bearers, hashes)
        bearers = [Bearer(row.id, row.name, row.hash) for row in rows if row.name and row.kind == kind]
        return min(bearers, key=lambda bearer: hashes.index(bearer.token_hash), default=None)

    async def names(self, players: Collection[PlayerId]) -> dict[PlayerId, str]:
        """The players' names. Those who have deleted their identity are left out."""
        return {player: name for player, name in await self._database.look_up(self._names, players) if name}

    async def existing_tokens(self, token_hashes: Collection[str]) -> set[str]:
        return {token_hash for (token_hash,) in await self._database.look_up(self._tokens, token_hashes)}

    async def rename(self, player: PlayerId, name: str) -> None:
        async with self._database.write() as connection:
            not_deleted = (PlayerRow.id == player) & PlayerRow.name.is_not(None)
            await connection.execute(update(PlayerRow).where(not_deleted).values(name=name))

    async def erase(self, player: PlayerId) -> set[str]:
        """The first step of a deletion: removes the name and the tokens. Returns the tokens' hashes."""
        tokens = delete(TokenRow).where(TokenRow.player_id == player).returning(TokenRow.hash)
        erased = update(PlayerRow).where(PlayerRow.id == player).values(name=None, is_erasing=True)
        async with self._database.write() as connection:
            await connection.execute(erased)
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

    async def add_device(self, player: PlayerId) -> str:
        async with self._database.write() as connection:
            return await _issue(connection, player, "device")

    async def replace_link(self, player: PlayerId) -> str:
        async with self._database.write() as connection:
            # Without the lock, two at once would not see each other's link, and both would stay.
            await connection.execute(select(PlayerRow.id).where(PlayerRow.id == player).with_for_update())
            await connection.execute(delete(TokenRow).where(_tokens_of(player, "link")))
            return await _issue(connection, player, "link")

    async def count_tokens(self, player: PlayerId) -> Counter[str]:
        kinds = select(TokenRow.kind).where(TokenRow.player_id == player)
        async with self._database.read() as connection:
            return Counter(await connection.scalars(kinds))

    async def revoke_link(self, player: PlayerId) -> None:
        await self._revoke(_tokens_of(player, "link"))

    async def sign_out(self, bearer: Bearer) -> set[str]:
        return await self._revoke(TokenRow.hash == bearer.token_hash)

    async def sign_out_others(self, bearer: Bearer) -> set[str]:
        """Revokes the other devices' tokens, and the personal link, since a lost device may have made it."""
        return await self._revoke((TokenRow.player_id == bearer.id) & (TokenRow.hash != bearer.token_hash))

    async def _revoke(self, which: ColumnElement[bool]) -> set[str]:
        """Deletes tokens, and returns their hashes."""
        async with self._database.write() as connection:
            return set(await connection.scalars(delete(TokenRow).where(which).returning(TokenRow.hash)))


def _tokens_of(player: PlayerId, kind: Kind) -> ColumnElement[bool]:
    return (TokenRow.player_id == player) & (TokenRow.kind == kind)


def hash_of(token: str) -> str:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


async def _issue(connection: AsyncConnection, player: PlayerId, kind: Kind) -> str:
    token = secrets.token_urlsafe(32)
    row = {"hash": hash_of(token), "player_id": player, "kind": kind, "created_at": now()}
    await connection.execute(insert(TokenRow), row)
    return token
