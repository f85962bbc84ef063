"""Makes players admins, and bans them."""

from collections.abc import Awaitable, Callable

from sqlalchemy import select, update

from app.accounts.devices.online import Online
from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId, no_such_player
from app.accounts.players import lock_player
from app.accounts.tokens import using_up, voiding
from app.db.database import Database
from app.refusal import Refusal
from app.tables.runtime.people import TablePeople


class Roles:
    def __init__(self, database: Database, online: Online, tables: TablePeople) -> None:
        self._database = database
        self._online = online
        self._tables = tables
        self.on_banned: list[Callable[[PlayerId], Awaitable[None]]] = []

    async def claim_admin(self, player: PlayerId, token: str) -> None:
        """Uses up a link from `ludi admin link`."""
        async with self._database.write() as connection:
            await lock_player(connection, player)
            if (await connection.execute(using_up(token, "admin"))).first() is None:
                message = (
                    "This link is incomplete, was used, or has expired. `ludi admin link` prints a new one."
                )
                raise Refusal("forbidden", message, "admin_link_void")
            await connection.execute(update(PlayerRow).filter_by(id=player).values(is_admin=True))
        self._online.changed(player)

    async def set_admin(self, player: PlayerId, *, is_admin: bool) -> None:
        async with self._database.write() as connection:
            await lock_player(connection, player)
            await connection.execute(update(PlayerRow).filter_by(id=player).values(is_admin=is_admin))
        self._online.changed(player)

    async def ban(self, player: PlayerId) -> None:
        """Closes their sockets, and frees their seats. Repeating it finishes a ban that was cut short."""
        await self._set_banned(player, is_banned=True)
        await self._tables.expel(player)
        for listener in self.on_banned:
            await listener(player)

    async def unban(self, player: PlayerId) -> None:
        await self._set_banned(player, is_banned=False)

    async def _set_banned(self, player: PlayerId, *, is_banned: bool) -> None:
        query = select(PlayerRow.is_admin).where(PlayerRow.id == player, PlayerRow.name.is_not(None))
        async with self._database.write() as connection:
            is_admin = await connection.scalar(query.with_for_update(key_share=True))
            if is_admin is None:
                raise no_such_player()
            if is_admin and is_banned:
                raise Refusal(
                    "forbidden", "An admin cannot be banned. Take that role away first.", "is_admin"
                )
            await connection.execute(update(PlayerRow).filter_by(id=player).values(is_banned=is_banned))
            if is_banned:
                await connection.execute(voiding(player, "recovery"))
        self._online.changed(player, is_banned=is_banned)
