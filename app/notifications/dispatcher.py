"""Sends the deliveries that are due, and tries them again for a day while their failure may pass."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.db.database import now
from app.notifications import wording
from app.notifications.channel import Channel, Failure, Sending, Wording
from app.notifications.choosing import is_still_invited, still_applies
from app.notifications.content import Content, Invited, NightSoon, TableNews
from app.notifications.deliveries import Deliveries, Delivery
from app.notifications.sightings import Sightings
from app.notifications.tables import views_of
from app.tables.model.pace import DAY, MINUTE
from app.tables.runtime.registry import Registry
from app.tasks import Shutdown, Tasks, attempt

AT_ONCE = 8
"""Requests to one service. Each has its own limit, so that a slow one does not delay the others."""
SECONDS_BEFORE_RETRIES = (1, 20, 120, 600, 1800, 3600)
GIVEN_UP_AFTER = DAY


class Dispatcher:
    def __init__(
        self,
        deliveries: Deliveries,
        channels: Sequence[Channel],
        sightings: Sightings,
        registry: Registry,
        players: Players,
        shutdown: Shutdown,
    ) -> None:
        self._deliveries = deliveries
        self._channels = {channel.name: channel for channel in channels}
        self._sightings = sightings
        self._registry = registry
        self._players = players
        self._shutdown = shutdown
        self._tasks = Tasks()
        self._under_way: Counter[str] = Counter()
        self._is_woken = asyncio.Event()

    def wake(self) -> None:
        """Call it at short intervals, and at the shutdown."""
        self._is_woken.set()

    async def run(self) -> None:
        while not self._shutdown.is_set():
            self._is_woken.clear()
            await attempt(self.start_what_is_due())
            await self._is_woken.wait()
        await self._tasks.finish()

    async def start_what_is_due(self) -> None:
        wanted, chosen = self._under_way.copy(), []
        busy = [service for service, requests in wanted.items() if requests >= AT_ONCE]
        for delivery_id, service in await self._deliveries.due(busy):
            if wanted[service] < AT_ONCE:
                wanted[service] += 1
                chosen.append(delivery_id)
        for delivery in await self._deliveries.lease(chosen) if chosen else ():
            self._under_way[delivery.recipient.service] += 1
            self._tasks.start(self._deliver(delivery))

    async def _deliver(self, delivery: Delivery) -> None:
        recipient = delivery.recipient
        try:
            channel = self._channels.get(recipient.channel)
            is_fresh = now() < delivery.created_at + GIVEN_UP_AFTER
            words = await self._wording(delivery.content, recipient.player) if is_fresh else None
            sending = await channel.prepare(recipient, words) if channel and words else None
            if not (channel and sending):
                return await self._deliveries.remove(delivery)
            try:
                if not await self._unless_stopping(sending):
                    return await self._deliveries.postpone(delivery, 0)
            except Failure as failure:
                await self._after_a_failure(delivery, failure)
                return await channel.note(recipient, failure)
            await self._deliveries.remove(delivery)
            return await channel.note(recipient, None)
        finally:
            self._under_way[recipient.service] -= 1
            self.wake()

    async def _after_a_failure(self, delivery: Delivery, failure: Failure) -> None:
        if failure.may_pass:
            seconds = SECONDS_BEFORE_RETRIES[min(delivery.attempts, len(SECONDS_BEFORE_RETRIES)) - 1]
            await self._deliveries.postpone(delivery, seconds, asked_for=failure.wait)
        else:
            await self._deliveries.remove(delivery)

    async def _unless_stopping(self, sending: Sending) -> bool:
        """False if the server stops first."""
        work, stop = asyncio.ensure_future(sending()), asyncio.create_task(self._shutdown.wait())
        await asyncio.wait([work, stop], return_when=asyncio.FIRST_COMPLETED)
        stop.cancel()
        if work.cancel():
            await asyncio.gather(work, return_exceptions=True)
            return False
        await work
        return True

    async def _wording(self, content: Content, player: PlayerId | None) -> Wording | None:
        """None if it is no longer worth sending."""
        match content:
            case Invited():
                return await self._wording_of_invitation(content, player)
            case NightSoon(club, club_name, starts_at):
                minutes = round((starts_at - now()) / MINUTE)
                return partial(wording.reminder, club, club_name, minutes) if minutes > 0 else None
            case TableNews():
                return await self._wording_of_news(content)

    async def _wording_of_invitation(self, invited: Invited, player: PlayerId | None) -> Wording | None:
        views, by = await views_of(self._registry, invited.code), invited.by
        if not (views and is_still_invited(player, views.table, was_seated=by is None)):
            return None
        name = (await self._players.names([by])).get(by) if by else None
        return None if by and not name else partial(wording.invitation, invited.code, invited.game, name)

    async def _wording_of_news(self, news: TableNews) -> Wording | None:
        views = await views_of(self._registry, news.code)
        if not (views and still_applies(news.notice, views.table)):
            return None
        if news.is_for_club:
            return partial(wording.for_a_club, views.table, views.names)
        is_seen = self._sightings.has_seen(news.code, news.notice)
        return (
            None if is_seen else partial(wording.compose, news.notice, news.topic, views.table, views.names)
        )
