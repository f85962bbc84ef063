"""The queries for push subscriptions: the addresses at which browsers receive notifications."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import TokenRow
from app.accounts.people import PlayerId, signed_out
from app.accounts.players import Bearer
from app.db.database import Database, now
from app.notifications.models import SubscriptionRow

MOST_PER_PLAYER = 10


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class Subscriptions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._of_players = (
            select(TokenRow.player_id, SubscriptionRow.endpoint)
            .join(SubscriptionRow)
            .where(database.in_keys(TokenRow.player_id))
        )

    async def put(self, device: Bearer, subscription: Subscription) -> None:
        """Replaces the device's subscription. Over a player's limit, the least recently renewed one goes."""
        row = {**subscription._asdict(), "token_hash": device.token_hash, "created_at": now()}
        devices = select(TokenRow.hash).where(TokenRow.player_id == device.id)
        surplus = (
            select(SubscriptionRow.endpoint)
            .where(SubscriptionRow.token_hash.in_(devices))
            .order_by(SubscriptionRow.created_at.desc())
            .offset(MOST_PER_PLAYER)
        )
        add = self._database.insert(SubscriptionRow).values(row)
        async with self._database.write() as connection:
            # The row lock serializes one player's subscriptions and sign-outs.
            signed_in = await connection.scalars(devices.order_by(TokenRow.hash).with_for_update())
            if device.token_hash not in signed_in.all():
                raise signed_out()
            await connection.execute(
                delete(SubscriptionRow).where(SubscriptionRow.token_hash == device.token_hash)
            )
            await connection.execute(add.on_conflict_do_update(index_elements=["endpoint"], set_=row))
            await connection.execute(delete(SubscriptionRow).where(SubscriptionRow.endpoint.in_(surplus)))

    async def remove(self, device: Bearer) -> None:
        async with self._database.write() as connection:
            await connection.execute(
                delete(SubscriptionRow).where(SubscriptionRow.token_hash == device.token_hash)
            )

    async def drop(self, endpoint: str) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(SubscriptionRow).filter_by(endpoint=endpoint))

    async def endpoints_of(
        self, connection: AsyncConnection, players: Collection[PlayerId]
    ) -> list[tuple[PlayerId, str]]:
        rows = await connection.execute(self._of_players, {"keys": list(players)})
        return [(player, endpoint) for player, endpoint in rows]

    async def at(self, endpoint: str, player: PlayerId) -> Subscription | None:
        columns = [getattr(SubscriptionRow, name) for name in Subscription._fields]
        query = select(*columns).filter_by(endpoint=endpoint).join(TokenRow).filter_by(player_id=player)
        return next((Subscription(*row) for row in await self._database.fetch(query)), None)
