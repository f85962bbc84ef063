"""Collects notices as tables change, and after a delay sends those that still apply and were not seen."""

import asyncio
import importlib
import logging
from collections.abc import Callable, Collection
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from app.accounts.people import PlayerId
from app.accounts.players import Bearer
from app.cluster.peers import Peers
from app.db.clock import Clock
from app.db.keys import Keys
from app.notifications.failures import PushFailures
from app.notifications.hosts import require_trusted
from app.notifications.notices import Kind, Notice, notices, worth_sending
from app.notifications.subscriptions import Subscription, Subscriptions
from app.notifications.wording import Message, compose
from app.refusal import Refusal
from app.settings import Settings
from app.tables.model.pace import SECOND, Time
from app.tables.runtime.news import News, Sighting
from app.tables.runtime.registry import Registry
from app.tasks import Shutdown, attempt

if TYPE_CHECKING:
    from app.notifications.sender import Sender

log = logging.getLogger(__name__)

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.05, 1


class _Pending(NamedTuple):
    version: int
    due_at: Time
    notices: dict[Kind, Notice]


class Notifier:
    def __init__(
        self,
        subscriptions: Subscriptions,
        keys: Keys,
        clock: Clock,
        registry: Registry,
        peers: Peers,
        settings: Settings,
        shutdown: Shutdown,
    ) -> None:
        self.failures = PushFailures(peers)
        self._subscriptions = subscriptions
        self._keys = keys
        self._clock = clock
        self._tell_peers = peers.topic("seen", Sighting, self._drop_notices, can_wait=True)
        self._registry = registry
        self._shutdown = shutdown
        self._trusted = settings.push_hosts
        self._delay = settings.push_delay
        self._pending: dict[tuple[PlayerId, str], _Pending] = {}
        self._sender: Sender | None = None
        self._starting = asyncio.Lock()

    def on_news(self, news: News) -> None:
        """Queues the notices that a change causes. This runs for every move, so it must be fast."""
        if not (news.before and self._trusted):
            return
        for notice in notices(news.before, news.after, news.events):
            key = notice.player, news.after.code
            earlier = self._pending.get(key)
            due_at = self._clock.now() + round(self._delay * SECOND)
            kinds = earlier.notices if earlier else {}
            kinds[notice.kind] = notice
            self._pending[key] = _Pending(notice.version, due_at, kinds)

    def seen(self, sighting: Sighting) -> None:
        """Drops the notices of a player who is looking at the table, on every node."""
        self._drop_notices(sighting)
        self._tell_peers(sighting)

    def _drop_notices(self, sighting: Sighting) -> None:
        player, code, version = sighting
        if (pending := self._pending.get((player, code))) and pending.version <= version:
            del self._pending[player, code]

    async def send(self, players: Collection[PlayerId], message_in: Callable[[str], Message]) -> None:
        """Sends at once what is not news of a table. `message_in` is given each device's language."""
        if self._trusted and (found := await self._subscriptions.of(players)):
            sender = await self._started_sender()
            for subscription in chain.from_iterable(found.values()):
                sender.send(message_in(subscription.language), subscription)

    async def public_key(self) -> str | None:
        return (await self._started_sender()).encryption.public_key if self._trusted else None

    async def subscribe(self, device: Bearer, subscription: Subscription) -> None:
        require_trusted(subscription.endpoint, self._trusted)
        await self._started_sender()
        from app.notifications.encryption import require_usable_keys

        require_usable_keys(subscription)
        await self._subscriptions.put(device, subscription)

    async def run(self) -> None:
        while not self._shutdown.is_set():
            await attempt(self._send_what_is_due())
            await attempt(self._delete_expired())
            await self._shutdown.pause(max(_SHORTEST_PAUSE, min(self._delay, _LONGEST_PAUSE)))
        if self._sender:
            await self._sender.close()

    async def _send_what_is_due(self) -> None:
        now = self._clock.now()
        due = {key: pending for key, pending in self._pending.items() if pending.due_at <= now}
        subscriptions = await self._subscriptions.of({player for player, _ in due})
        for key, pending in due.items():
            player, code = key
            if player in subscriptions and not self._shutdown.is_set():
                try:
                    await self._send(player, code, pending, subscriptions[player])
                except Refusal as refusal:
                    if refusal.problem.code == "unavailable":
                        raise  # To retry later. A damaged or deleted table must not hold up the others.
                except Exception:
                    log.exception("A notification of table %s failed", code)
            if self._pending.get(key) is pending:
                del self._pending[key]

    async def _send(self, player: PlayerId, code: str, pending: _Pending, to: list[Subscription]) -> None:
        sender = await self._started_sender()
        views = await self._registry.current(code)  # The player may have moved through another node.
        table, names = views.table, views.names
        if self._pending.get((player, code)) is not pending:
            return  # Meanwhile the player has seen the table, or a newer notice has restarted the delay.
        for topic, notice in worth_sending(pending.notices.values(), table).items():
            for subscription in to:
                sender.send(compose(notice, topic, table, names, subscription.language), subscription)

    async def _delete_expired(self) -> None:
        if self._sender and (expired := set(self._sender.expired)):
            await self._subscriptions.drop(expired)
            self._sender.expired -= expired

    async def _started_sender(self) -> "Sender":
        """Creates the sender on first use, in a thread: its libraries and certificates load slowly."""
        async with self._starting:
            if self._sender is None:
                await asyncio.to_thread(importlib.import_module, "app.notifications.sender")
                from app.notifications.encryption import Encryption, new_key
                from app.notifications.sender import Sender

                encryption = Encryption(await self._keys.get_or_create("vapid", new_key()))
                self._sender = await asyncio.to_thread(Sender, encryption, self._trusted, self.failures)
            return self._sender
