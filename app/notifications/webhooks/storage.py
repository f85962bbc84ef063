"""The queries for webhooks. A player has at most one, and so has a club."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from msgspec import Struct
from sqlalchemy import delete, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database, now
from app.notifications.channel import Failure, Recipient
from app.notifications.hosts import service_of
from app.notifications.models import WebhookRow
from app.notifications.webhooks.formats import Format
from app.tables.model.pace import DAY

CHANNEL = "webhook"
OFF_AFTER = DAY
"""A webhook that has only failed for so long is switched off."""


class Owner(NamedTuple):
    """Whose webhook it is: either a player's or a club's."""

    player_id: PlayerId | None = None
    club_id: str | None = None

    @property
    def id(self) -> str:
        return self.player_id or self.club_id or ""


class Webhook(Struct):
    format: Format
    host: str
    """All that is shown of its address."""
    is_on: bool
    last_error: str | None


class Webhooks:
    def __init__(self, database: Database, allowed: Sequence[str]) -> None:
        self._database = database
        self.allowed = allowed
        self._of_owners = select(WebhookRow).where(
            database.in_keys(WebhookRow.owner), WebhookRow.is_on == true()
        )

    async def row_of(self, owner: str) -> Any:
        return next(iter(await self._database.fetch(select(WebhookRow).filter_by(owner=owner))), None)

    async def of(self, owner: Owner) -> Webhook | None:
        row = await self.row_of(owner.id)
        return Webhook(row.format, urlsplit(row.url).netloc, row.is_on, row.last_error) if row else None

    async def recipients(self, connection: AsyncConnection, owners: Collection[str]) -> list[Recipient]:
        rows = (
            await connection.execute(self._of_owners, {"keys": list(owners)})
            if owners and self.allowed
            else ()
        )
        return [
            Recipient(row.player_id, CHANNEL, row.owner, service)
            for row in rows
            if (service := service_of(row.url, self.allowed))
        ]

    async def of_clubs(self, connection: AsyncConnection, clubs: Collection[str]) -> dict[str, Recipient]:
        return {recipient.address: recipient for recipient in await self.recipients(connection, clubs)}

    async def put(self, owner: Owner, **given: str) -> None:
        values = given | {"is_on": True, "last_error": None, "failing_since": None}
        add = self._database.insert(WebhookRow).values(owner=owner.id, **owner._asdict(), **values)
        async with self._database.write() as connection:
            if owner.player_id:
                await lock_player(connection, owner.player_id)
            await connection.execute(add.on_conflict_do_update(index_elements=["owner"], set_=values))

    async def note(self, owner: str, failure: Failure | None) -> None:
        values: dict[str, Any] = {"is_on": True, "last_error": None, "failing_since": None}
        if failure:
            since = func.coalesce(WebhookRow.failing_since, now())
            is_on = False if failure.is_gone else WebhookRow.is_on & (since > now() - OFF_AFTER)
            values = {"is_on": is_on, "last_error": failure.cause, "failing_since": since}
        async with self._database.statement() as connection:
            await connection.execute(update(WebhookRow).filter_by(owner=owner).values(values))

    async def remove(self, owner: str) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(WebhookRow).filter_by(owner=owner))
