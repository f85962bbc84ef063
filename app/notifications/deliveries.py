"""The queries for notifications that are on their way. A node leases one before it sends it."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.json import Decoder, encode
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.db.database import Database, now
from app.notifications.channel import SECONDS_TO_ANSWER, Recipient
from app.notifications.content import Content
from app.notifications.models import DeliveryRow
from app.tables.model.pace import SECOND

LEASE = 3 * SECONDS_TO_ANSWER * SECOND
"""After it, a delivery whose node has crashed is sent again."""

_read = Decoder(Content).decode
_IS_DUE = (DeliveryRow.due_at <= bindparam("now")) & (DeliveryRow.not_before <= bindparam("now"))
_DUE = (
    select(DeliveryRow.id, DeliveryRow.service)
    .where(_IS_DUE, DeliveryRow.service.not_in(bindparam("busy", expanding=True)))
    .order_by(DeliveryRow.due_at)
    .limit(200)
)
_KEY = ("channel", "address", "subject")
_REPLACED = ("id", "player_id", "service", "content", "attempts", "due_at", "created_at")


class NewDelivery(NamedTuple):
    recipient: Recipient
    content: Content
    due_at: int


class Delivery(NamedTuple):
    id: str
    recipient: Recipient
    content: Content
    attempts: int
    created_at: int


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database
        add = database.insert(DeliveryRow)
        replacing = {name: add.excluded[name] for name in _REPLACED}
        self._put = add.on_conflict_do_update(index_elements=_KEY, set_=replacing)

    async def add(self, connection: AsyncConnection, deliveries: Collection[NewDelivery]) -> None:
        rows = {
            (each.recipient.channel, each.recipient.address, each.content.subject): _row(each)
            for each in deliveries
        }
        if rows:
            # In one order, so that two nodes cannot deadlock.
            await connection.execute(self._put, [rows[key] for key in sorted(rows)])

    async def due(self, busy: Collection[str]) -> Sequence[tuple[str, str]]:
        """Their ids and services, apart from those of `busy` services."""
        return await self._database.fetch(_DUE, now=now(), busy=list(busy))

    async def lease(self, ids: Collection[str]) -> list[Delivery]:
        """Those that no other node has taken meanwhile."""
        free = select(DeliveryRow.id).where(DeliveryRow.id.in_(ids), DeliveryRow.due_at <= now())
        take = update(DeliveryRow).where(DeliveryRow.id.in_(free.with_for_update(skip_locked=True)))
        take = take.values(due_at=now() + LEASE, attempts=DeliveryRow.attempts + 1)
        async with self._database.write() as connection:
            return list(map(_delivery, await connection.execute(take.returning(DeliveryRow))))

    async def postpone(self, delivery: Delivery, seconds: float, *, asked_for: float = 0) -> None:
        """What the service has `asked_for` holds for all that waits for this address."""
        later = update(DeliveryRow).filter_by(id=delivery.id).values(due_at=now() + round(seconds * SECOND))
        same = update(DeliveryRow).filter_by(
            channel=delivery.recipient.channel, address=delivery.recipient.address
        )
        async with self._database.write() as connection:
            if asked_for:
                await connection.execute(same.values(not_before=now() + round(asked_for * SECOND)))
            await connection.execute(later)

    async def remove(self, delivery: Delivery) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(DeliveryRow).filter_by(id=delivery.id))

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(DeliveryRow).filter_by(player_id=player))


def _row(delivery: NewDelivery) -> dict[str, object]:
    (player, channel, address, service), content, due_at = delivery
    return {
        "id": secrets.token_hex(12),
        "player_id": player,
        "channel": channel,
        "address": address,
        "service": service,
        "subject": content.subject,
        "content": encode(content).decode(),
        "attempts": 0,
        "due_at": due_at,
        "not_before": 0,
        "created_at": now(),
    }


def _delivery(row: Any) -> Delivery:
    recipient = Recipient(row.player_id, row.channel, row.address, row.service)
    return Delivery(row.id, recipient, _read(row.content), row.attempts, row.created_at)
