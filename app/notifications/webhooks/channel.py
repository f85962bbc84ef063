"""Sets webhooks up, tests them, and posts notifications to them."""

from collections.abc import Collection
from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.notifications.bodies import NewWebhook
from app.notifications.channel import Failure, Recipient, Sending, Wording
from app.notifications.hosts import service_of
from app.notifications.posting import Poster
from app.notifications.webhooks.formats import check_address, post_for
from app.notifications.webhooks.storage import CHANNEL, Owner, Webhook, Webhooks
from app.notifications.wording import webhook_test
from app.refusal import Refusal


class WebhookChannel:
    name = CHANNEL

    def __init__(self, webhooks: Webhooks, poster: Poster, public_url: str | None) -> None:
        self._webhooks = webhooks
        self._poster = poster
        self._public_url = public_url

    async def set_up(self, owner: Owner, wanted: NewWebhook, site: str) -> Webhook | None:
        url = wanted.url.strip().partition("#")[0]
        url = url if "://" in url else f"https://{url}"
        self._require_allowed(url)
        check_address(url, wanted.format)
        await self._webhooks.put(owner, format=wanted.format, url=url, language=wanted.language, site=site)
        return await self.test(owner)

    async def test(self, owner: Owner) -> Webhook | None:
        """A test that arrives turns the webhook on again."""
        if (row := await self._webhooks.row_of(owner.id)) is None:
            raise Refusal("not_found", "No webhook is set up.", "no_webhook")
        self._require_allowed(row.url)
        try:
            await self._sending(row, webhook_test)()
        except Failure as failure:
            await self._webhooks.note(owner.id, failure)
        else:
            await self._webhooks.note(owner.id, None)
        return await self._webhooks.of(owner)

    async def recipients(self, connection: AsyncConnection, players: Collection[PlayerId]) -> list[Recipient]:
        return await self._webhooks.recipients(connection, players)

    async def prepare(self, recipient: Recipient, wording: Wording) -> Sending | None:
        row = await self._webhooks.row_of(recipient.address)
        is_usable = row and row.is_on and service_of(row.url, self._webhooks.allowed)
        return self._sending(row, wording) if is_usable else None

    async def note(self, recipient: Recipient, failure: Failure | None) -> None:
        await self._webhooks.note(recipient.address, failure)

    def _sending(self, row: Any, wording: Wording) -> Sending:
        message = wording(row.language)
        url, request = post_for(
            row.format, row.url, message, f"{self._public_url or row.site}/{message.path}"
        )
        return partial(self._poster.post, url, **request)

    def _require_allowed(self, url: str) -> None:
        if service_of(url, self._webhooks.allowed) is None:
            hosts = ", ".join(self._webhooks.allowed)
            message = (
                f"This server posts only to HTTPS addresses at the hosts in LUDI_WEBHOOK_HOSTS: {hosts}."
            )
            raise Refusal("forbidden", message, "webhook_host", hosts=hosts)
