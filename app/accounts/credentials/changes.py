"""Makes a change to a player's credentials, and tells their other devices, also those that are offline."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Executable, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.devices.labels import Label, labels
from app.accounts.devices.online import Online
from app.accounts.devices.storage import revoke_others
from app.accounts.models import ChangeRow, TokenRow
from app.accounts.people import PlayerId, signed_out
from app.accounts.players import Bearer, lock_player
from app.accounts.tokens import hash_of
from app.db.database import Database, now
from app.refusal import Refusal

Kind: TypeAlias = Literal[
    "password_set",
    "password_removed",
    "passkey_added",
    "passkey_removed",
    "link_created",
    "link_revoked",
    "recovery_issued",
    "email_set",
    "email_removed",
]

_KEPT_FOR = 90 * 24 * 60 * 60 * 1000


class CredentialChange(Struct):
    kind: Kind
    by: Label
    """The device that made it."""
    at: int
    """Milliseconds since 1970."""


class Changes:
    def __init__(self, database: Database, online: Online) -> None:
        self._database = database
        self._online = online

    @asynccontextmanager
    async def making(
        self, player: PlayerId, kind: Kind, by: Bearer | None, *, sign_out_others: bool = False
    ) -> AsyncIterator[AsyncConnection]:
        """The transaction for a change. `by` is the player's own device, or None for an admin."""
        own_tokens = select(TokenRow.hash, TokenRow.user_agent).filter_by(player_id=player, kind="device")
        async with self._database.write() as connection:
            await lock_player(connection, player)
            others = {row.hash: row.user_agent for row in await connection.execute(own_tokens)}
            if by and by.token_hash not in others:
                raise signed_out()
            source = others.pop(by.token_hash) if by else ""
            ended = await revoke_others(connection, by) if by and sign_out_others else set()
            yield connection
            await _keep_for(connection, list(others), player, kind, source)
        self._online.changed(player, ended)

    async def untold(self, bearer: Bearer) -> list[CredentialChange]:
        """The latest change of each kind that this device has not dismissed, newest first."""
        rows = await self._database.fetch(_newest_first([bearer.token_hash]))
        label = await labels(row.user_agent for row in rows)
        return [CredentialChange(row.kind, label[row.user_agent], row.created_at) for row in rows]

    async def dismiss(self, bearer: Bearer) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(ChangeRow).filter_by(token_hash=bearer.token_hash))

    async def why_signed_out(self, tokens: Sequence[str]) -> Refusal:
        """The refusal for tokens that are not in force. It names the change that ended them, if one did."""
        rows = await self._database.fetch(_newest_first([hash_of(token) for token in tokens]))
        return signed_out(change=rows[0].kind, at=rows[0].created_at) if rows else signed_out()


def _newest_first(token_hashes: Sequence[str]) -> Executable:
    return (
        select(ChangeRow).where(ChangeRow.token_hash.in_(token_hashes)).order_by(ChangeRow.created_at.desc())
    )


async def _keep_for(
    connection: AsyncConnection, devices: Sequence[str], player: PlayerId, kind: Kind, user_agent: str
) -> None:
    is_replaced = (ChangeRow.kind == kind) & ChangeRow.token_hash.in_(devices)
    outdated = is_replaced | (ChangeRow.created_at < now() - _KEPT_FOR)
    await connection.execute(delete(ChangeRow).where(ChangeRow.player_id == player, outdated))
    change = {"kind": kind, "player_id": player, "user_agent": user_agent, "created_at": now()}
    if devices:
        await connection.execute(insert(ChangeRow), [change | {"token_hash": each} for each in devices])
