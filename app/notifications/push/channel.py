"""Takes browsers' subscriptions, and sends them notifications."""

import asyncio
import importlib
from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.accounts.players import Bearer
from app.db.keys import Keys
from app.notifications.channel import Failure, Recipient, Sending, Wording
from app.notifications.failures import FailingServices
from app.notifications.hosts import service_of
from app.notifications.posting import Poster
from app.notifications.push.subscriptions import Subscription, Subscriptions
from app.refusal import Refusal
from app.tables.lists.queries import Listings

if TYPE_CHECKING:
    from app.notifications.push.encryption import Encryption


class PushChannel:
    name = "push"

    def __init__(
        self,
        subscriptions: Subscriptions,
        keys: Keys,
        poster: Poster,
        listings: Listings,
        failures: FailingServices,
        trusted: Sequence[str],
    ) -> None:
        self._subscriptions = subscriptions
        self._keys = keys
        self._poster = poster
        self._listings = listings
        self._failures = failures
        self._trusted = trusted
        self._loaded: Encryption | None = None
        self._loading = asyncio.Lock()

    async def public_key(self) -> str | None:
        return (await self._encryption()).public_key if self._trusted else None

    async def subscribe(self, device: Bearer, subscription: Subscription) -> None:
        if service_of(subscription.endpoint, self._trusted) is None:
            message = "The endpoint is not an HTTPS address at a push service that LUDI_PUSH_HOSTS names."
            raise Refusal("forbidden", message, "push_host")
        (await self._encryption()).require_usable_keys(subscription)
        await self._subscriptions.put(device, subscription)

    async def recipients(self, connection: AsyncConnection, players: Collection[PlayerId]) -> list[Recipient]:
        return [
            Recipient(player, self.name, endpoint, service)
            for player, endpoint in await self._subscriptions.endpoints_of(connection, players)
            if (service := service_of(endpoint, self._trusted))
        ]

    async def prepare(self, recipient: Recipient, wording: Wording) -> Sending | None:
        player, _, address, _ = recipient
        assert player
        # Meanwhile the setting may have changed, or another player may have signed in on that browser.
        subscription = await self._subscriptions.at(address, player)
        if not (subscription and service_of(address, self._trusted)):
            return None
        message = replace(
            wording(subscription.language), waiting=len(await self._listings.waiting_for(player))
        )
        headers, body = (await self._encryption()).request(message, subscription)
        return partial(self._poster.post, address, headers=headers, content=body)

    async def note(self, recipient: Recipient, failure: Failure | None) -> None:
        if failure is None:
            self._failures.succeeded(recipient.service)
        elif failure.is_gone:
            await self._subscriptions.drop(recipient.address)
        else:
            self._failures.failed(recipient.service, failure.cause)

    async def _encryption(self) -> "Encryption":
        """Its libraries load slowly, so that is done on first use, in a thread."""
        async with self._loading:
            if self._loaded is None:
                await asyncio.to_thread(importlib.import_module, "app.notifications.push.encryption")
                from app.notifications.push.encryption import Encryption, new_key

                self._loaded = Encryption(await self._keys.get_or_create("vapid", new_key()))
            return self._loaded
