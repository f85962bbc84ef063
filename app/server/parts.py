"""One server process's live parts, and the work that spans several tables."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Self

from app.accounts.deletions import Deletions
from app.bots.pool import Thinkers
from app.components.sets import Shelf
from app.live.closing import Closing
from app.notifications.notifier import Notifier
from app.records.transfers import Records
from app.refusal import Refusal
from app.reviews.queue import Reviews
from app.settings import Settings
from app.store import Store
from app.tables.journal.saving import record
from app.tables.journal.writer import Write
from app.tables.model import commands
from app.tables.model.change import Change
from app.tables.model.codes import new_code
from app.tables.model.pace import HOUR
from app.tables.model.table import PlayerId
from app.tables.rules import lobby, rematch
from app.tables.runtime.bots import Bots
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.hints import Hints
from app.tables.runtime.maintenance import Caretaker
from app.tables.runtime.sync import Relay
from app.tables.runtime.table import News
from app.text import checked_name, likeness, name_taken

_SEED_BYTES = 32


class Node:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.shelf = Shelf(settings.components_dir)
        self.relay = Relay(store, self.shelf, self._table_changed, self._table_seen)
        self.hall = self.relay.hall
        self.records = Records(store, self.relay)
        self.deletions = Deletions(store, self.relay)
        self._closing = Closing()
        self.notifier = Notifier(store, self.hall, settings, self._closing)
        self.thinkers = Thinkers(settings.bot_workers)
        chooser = Chooser(self.thinkers, delay=settings.bot_delay, think=settings.bot_think)
        self.hints = Hints(self.thinkers, think=settings.bot_think)
        self._bots = Bots(self.hall, store.clock, chooser, self._closing)
        self.reviews = Reviews(store, self.thinkers, self._closing, think=settings.bot_think)
        self._caretaker = Caretaker(store, self.relay, self._bots, settings)
        self._grace = round(settings.grace_hours * HOUR)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self.store.clock.keep()
        await self.shelf.sets()
        peers = asyncio.create_task(self.relay.peers.run())
        caretaker = asyncio.create_task(self._caretaker.run(self._closing))
        notifying = asyncio.create_task(self.notifier.run())
        reviewing = asyncio.create_task(self.reviews.run())
        deleting = asyncio.create_task(self.deletions.run(self._closing))
        try:
            yield self
        finally:
            self._closing.set()
            await self.thinkers.close()
            await caretaker
            await notifying
            await reviewing
            await deleting
            await self._bots.finish()
            await self.store.journal.drain()
            self.relay.peers.leave()
            await peers
            await self.relay.errands.finish()

    async def create_table(self, host: PlayerId, wishes: lobby.Wishes) -> str:
        offered = await self.shelf.sets()
        return await self._found(host, partial(lobby.create, wishes, grace=self._grace, offered=offered))

    async def rematch(self, code: str, player: PlayerId, entropy: str | None) -> str:
        """Seat a player at a finished table's rematch. Whoever finds none with room founds one."""
        async with self.hall.read(code) as live:
            rematch.require_possible(live.table, player)
            offered = live.table.rematch
            if offered is None or not await self._has_a_seat_for(player, offered):
                create = partial(rematch.create, live.table, entropy=entropy, names=live.views.names)
                own = await self._found(player, create)
                await live.submit(player, commands.ProposeRematch(own, replacing=offered))
                if live.table.rematch != own:
                    async with self.hall.open(own) as too_late:
                        await too_late.submit(player, commands.Leave("rematch"))
            agreed = live.table.rematch
        assert agreed is not None
        async with self.hall.open(agreed) as live:
            await live.submit(player, commands.JoinRematch(entropy))
        return agreed

    async def rename(self, player: PlayerId, wanted: str) -> str:
        name = checked_name(wanted)
        if likeness(name) in map(likeness, await self.store.listings.neighbours(player)):
            raise name_taken(name)
        await self.store.players.rename(player, name)
        for code in await self.store.listings.unfinished(player):
            # A table that cannot be told now shows the change when it is next loaded.
            with suppress(Refusal):
                async with self.hall.open(code) as live:
                    await live.submit(player, commands.Rename())
        await self.relay.renamed(player)
        return name

    async def _found(self, host: PlayerId, create: Callable[..., Change]) -> str:
        """Gives `create` a `code`, a `seed` and the `host`, until the code is one that was free."""
        while True:
            created = create(code=new_code(), seed=secrets.token_bytes(_SEED_BYTES), host=host)
            entry, _ = record(None, created, host, commands.Create())
            if await self.store.journal.append(Write(entry, None, created.table)):
                self.relay.committed(None, created.table)
                return created.table.code

    async def _has_a_seat_for(self, player: PlayerId, code: str) -> bool:
        if await self.store.history.version(code) is None:
            return False
        async with self.hall.read(code) as live:
            return player in live.table.players or live.table.has_room

    def _table_changed(self, news: News) -> None:
        self.notifier.note(news)
        if news.is_ours:
            self.relay.committed(news.before, news.after)
            if news.after.bot_to_move is not None:
                self._bots.wake(news.after.code)

    def _table_seen(self, player: PlayerId, code: str, version: int) -> None:
        self.notifier.seen(player, code, version)
