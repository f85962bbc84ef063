"""Builds the parts of notifications, and does their background work."""

import asyncio
from typing import TYPE_CHECKING

from app.accounts.people import PlayerId
from app.notifications.channel import Channel
from app.notifications.deliveries import Deliveries
from app.notifications.dispatcher import Dispatcher
from app.notifications.failures import FailingServices
from app.notifications.mail.channel import MailChannel
from app.notifications.mail.smtp import Smtp
from app.notifications.notifier import Notifier
from app.notifications.posting import Poster
from app.notifications.preferences import Preferences
from app.notifications.push.channel import PushChannel
from app.notifications.push.subscriptions import Subscriptions
from app.notifications.sightings import Sightings
from app.notifications.webhooks.channel import WebhookChannel
from app.notifications.webhooks.storage import Webhooks
from app.settings import Settings
from app.tasks import Shutdown, Tasks, attempt

if TYPE_CHECKING:
    from app.server.parts import Parts

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.05, 1


class NotificationParts:
    def __init__(self, parts: "Parts", tasks: Tasks, shutdown: Shutdown) -> None:
        database, settings, registry = parts.database, parts.settings, parts.registry
        self._shutdown, self._poster = shutdown, Poster()
        self._pause = max(_SHORTEST_PAUSE, min(settings.push_delay, _LONGEST_PAUSE))
        self.failures, self.sightings = FailingServices(parts.peers), Sightings(parts.peers)
        self.subscriptions = Subscriptions(database)
        self.webhooks = Webhooks(database, settings.webhook_hosts)
        self.preferences, self.deliveries = Preferences(database), Deliveries(database)
        self.push = PushChannel(
            self.subscriptions, parts.keys, self._poster, parts.listings, self.failures, settings.push_hosts
        )
        self.mail = MailChannel(database, parts.emails, _smtp(settings), self.failures, tasks)
        self.webhook = WebhookChannel(self.webhooks, self._poster, settings.public_url)
        channels: list[Channel] = [self.push, self.mail, self.webhook]
        self.notifier = Notifier(
            database,
            self.deliveries,
            channels,
            self.webhooks,
            self.preferences,
            self.sightings,
            parts.schedules,
            registry,
            delay=settings.push_delay,
        )
        self.dispatcher = Dispatcher(
            self.deliveries, channels, self.sightings, registry, parts.players, shutdown
        )

    async def erase(self, player: PlayerId) -> None:
        await self.webhooks.remove(player)
        await self.preferences.erase(player)
        await self.deliveries.erase(player)

    async def run(self) -> None:
        await asyncio.gather(self._keep_emptying_the_outbox(), self.dispatcher.run())
        await self._poster.close()

    async def _keep_emptying_the_outbox(self) -> None:
        while not self._shutdown.is_set():
            await attempt(self.notifier.empty_the_outbox())
            self.dispatcher.wake()
            await self._shutdown.pause(self._pause)
        self.dispatcher.wake()


def _smtp(settings: Settings) -> Smtp | None:
    if not (settings.smtp_url and settings.mail_from and settings.public_url):
        return None
    return Smtp(settings.smtp_url.get_secret_value(), settings.mail_from, settings.public_url)
