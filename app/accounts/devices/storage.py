"""Signs a player's devices in and out, and lists them."""

from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Executable, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.devices.labels import Label, labels
from app.accounts.devices.last_use import LastUse
from app.accounts.devices.online import Online, device_id
from app.accounts.models import ChangeRow, TokenRow
from app.accounts.people import Person, PlayerId
from app.accounts.players import Bearer, issue_token, lock_player
from app.accounts.tokens import voiding
from app.db.database import Database, now
from app.refusal import Refusal

MOST_LISTED = 100
LAST_USE = func.coalesce(TokenRow.last_used_at, TokenRow.created_at)


class Proof(NamedTuple):
    """A credential that was found to be a player's."""

    player: PlayerId
    confirmation: Executable
    """Gives a row if the credential is still in force. It runs in the transaction that signs in."""
    refusal: Refusal
    """What to answer if it is no longer in force."""


class Device(Struct):
    id: str
    label: Label
    is_this: bool
    is_online: bool
    created_at: int
    last_used_at: int
    """Milliseconds since 1970, to about a minute."""


class DeviceList(Struct):
    link: bool
    """Whether a personal link is in force."""
    others: int
    """How many other devices are signed in."""
    devices: list[Device]
    """This one first, and then by their last use."""


class Devices:
    def __init__(self, database: Database, online: Online, last_use: LastUse) -> None:
        self._database = database
        self._online = online
        self._last_use = last_use

    async def sign_in(self, proof: Proof, user_agent: str) -> tuple[Person, str]:
        """Gives the player and the new device's token. Raises `Refusal`."""
        async with self._database.write() as connection:
            player = await lock_player(connection, proof.player)
            if (await connection.execute(proof.confirmation)).first() is None:
                raise proof.refusal
            token = await issue_token(connection, player.id, "device", user_agent)
        self._online.changed(player.id)
        return player, token

    async def sign_out(self, player: PlayerId, device: str) -> None:
        its_token = (TokenRow.player_id == player) & (TokenRow.kind == "device")
        async with self._database.write() as connection:
            ended = await _revoke(connection, its_token & TokenRow.hash.startswith(device, autoescape=True))
        self._online.changed(player, ended)

    async def sign_out_others(self, bearer: Bearer) -> None:
        async with self._database.write() as connection:
            await lock_player(connection, bearer.id)
            ended = await revoke_others(connection, bearer)
        self._online.changed(bearer.id, ended)

    async def note_user_agent(self, bearer: Bearer, user_agent: str) -> None:
        if user_agent and not bearer.has_user_agent:
            own = update(TokenRow).filter_by(hash=bearer.token_hash)
            async with self._database.statement() as connection:
                await connection.execute(own.values(user_agent=user_agent))

    async def of(self, bearer: Bearer) -> DeviceList:
        query = select(TokenRow, LAST_USE.label("used_at")).where(TokenRow.player_id == bearer.id)
        tokens = await self._database.fetch(
            query.order_by((TokenRow.hash != bearer.token_hash), LAST_USE.desc())
        )
        rows = [row for row in tokens if row.kind == "device"]
        label = await labels(row.user_agent for row in rows[:MOST_LISTED])
        online, time, devices = self._online.devices(bearer.id), now(), []
        for row in rows[:MOST_LISTED]:
            is_this, is_online = row.hash == bearer.token_hash, device_id(row.hash) in online
            used_at = time if is_online or row.hash in self._last_use.unsaved else row.used_at
            devices.append(
                Device(
                    device_id(row.hash), label[row.user_agent], is_this, is_online, row.created_at, used_at
                )
            )
        devices.sort(key=lambda device: (not device.is_this, -device.last_used_at))
        return DeviceList(link=len(rows) < len(tokens), others=len(rows) - 1, devices=devices)


async def revoke_others(connection: AsyncConnection, bearer: Bearer) -> set[str]:
    """Deletes the other devices' tokens, and gives their hashes. Links go too: a lost device may have one."""
    await connection.execute(voiding(bearer.id, "recovery"))
    await connection.execute(voiding(bearer.id, "mailed_link"))
    return await _revoke(connection, (TokenRow.player_id == bearer.id) & (TokenRow.hash != bearer.token_hash))


async def _revoke(connection: AsyncConnection, which: ColumnElement[bool]) -> set[str]:
    await connection.execute(
        delete(ChangeRow).where(ChangeRow.token_hash.in_(select(TokenRow.hash).where(which)))
    )
    return set(await connection.scalars(delete(TokenRow).where(which).returning(TokenRow.hash)))
