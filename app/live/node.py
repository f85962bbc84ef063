"""One server process's live parts, and the work that spans several tables."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from app.live.bots import Bots
from app.live.closing import Closing
from app.live.hall import Hall
from app.live.lists import Lists
from app.live.notifier import Notifier
from app.live.sign_ins import SignIns
from app.live.table import News
from app.settings import Settings
from app.store import Store
from app.store.journal import Write
from app.tables import commands, lobby, rematch
from app.tables.change import Change
from app.tables.codes import new_code
from app.tables.pace import HOUR
from app.tables.refusal import Refusal
from app.tables.saving import record
from app.tables.table import PlayerId
from app.tables.text import checked_name, likeness, name_taken

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ROUNDS = 1
_SEED_BYTES = 32


class Node:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.hall = Hall(store, self._table_changed)
        self.lists = Lists()
        self.sign_ins = SignIns()
        self._closing = Closing()
        self.notifier = Notifier(store, self.hall, settings, self._closing)
        self._bots = Bots(self.hall, store.clock, settings.bot_delay, self._closing)
        self._grace = round(settings.grace_hours * HOUR)
        self._idle_seconds = settings.idle_seconds

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self.store.clock.keep()
        caretaker = asyncio.create_task(self._take_care())
        notifying = asyncio.create_task(self.notifier.run())
        try:
            yield self
        finally:
            self._closing.set()
            await caretaker
            await notifying
            await self._bots.finish()
            await self.store.journal.drain()

    async def create_table(self, host: PlayerId, wishes: lobby.Wishes) -> str:
        while True:
            seed = secrets.token_bytes(_SEED_BYTES)
            created = lobby.create(wishes, code=new_code(), seed=seed, host=host, grace=self._grace)
            if await self._found(created, host):
                return created.table.code

    async def rematch(self, code: str, player: PlayerId, entropy: str | None) -> str:
        """Seat a player at a finished table's rematch. Whoever finds none with room founds one."""
        async with self.hall.read(code) as live:
            live.table.require_seat(player)
            offered = live.table.rematch
            if offered is None or await self._has_no_seat_for(player, offered):
                await live.submit(player, commands.ProposeRematch(new_code(), replacing=offered))
            played, names = live.table, live.views.names
        assert played.rematch is not None
        seed = secrets.token_bytes(_SEED_BYTES)
        created = rematch.create(
            played, code=played.rematch, seed=seed, host=player, entropy=entropy, names=names
        )
        await self._found(created, player)
        async with self.hall.open(played.rematch) as live:
            await live.submit(player, commands.JoinRematch(entropy))
        return played.rematch

    async def rename(self, player: PlayerId, wanted: str) -> str:
        name = checked_name(wanted)
        if likeness(name) in map(likeness, await self.store.listings.neighbours(player)):
            raise name_taken(name)
        await self.store.players.rename(player, name)
        for live in self.hall:
            live.audience.rename(player, name)
        await self._tell_their_tables(player, commands.Rename())
        return name

    async def delete_player(self, player: PlayerId) -> None:
        self.sign_ins.revoke(await self.store.players.erase(player))
        await self._tell_their_tables(player, commands.Depart())

    async def _tell_their_tables(self, player: PlayerId, command: commands.Rename | commands.Depart) -> None:
        codes = set(await self.store.listings.unfinished(player))
        codes.update(live.table.code for live in self.hall if player in live.table.people)
        for code in codes:
            # A table that cannot be told now shows the change when it is next loaded.
            with suppress(Refusal):
                async with self.hall.open(code) as live:
                    await live.submit(player, command)

    async def _found(self, created: Change, host: PlayerId) -> bool:
        """False if the code is taken."""
        entry, _ = record(None, created, host, commands.Create())
        founded = await self.store.journal.append(Write(entry, None, created.table))
        if founded:
            self.lists.table_changed(created.table)
        return founded

    async def _has_no_seat_for(self, player: PlayerId, code: str) -> bool:
        if await self.store.history.version(code) is None:
            return False  # It is being founded just now, or the attempt was cut short.
        async with self.hall.read(code) as live:
            return not (player in live.table.players or live.table.has_room)

    def _table_changed(self, news: News) -> None:
        self.lists.table_changed(news.before, news.after)
        self.notifier.note(news)
        if news.after.bot_to_move is not None:
            self._bots.wake(news.after.code)

    async def _take_care(self) -> None:
        while not self._closing.is_set():
            self.hall.evict(self._idle_seconds)
            try:
                await self.store.clock.keep()
                for code in await self.store.listings.waiting_for_the_server(self.store.clock.now()):
                    self._bots.wake(code)
                await self._refresh_watched()
            except Refusal:
                pass  # The store has logged the outage, and the next round tries again.
            except Exception:
                log.exception("The caretaker's round failed")
            await self._closing.pause(min(_SECONDS_BETWEEN_ROUNDS, self._idle_seconds))

    async def _refresh_watched(self) -> None:
        watched = {live.table.code: live for live in self.hall if live.audience}
        for code, version in (await self.store.history.versions(list(watched))).items():
            if version > watched[code].table.version:
                with suppress(Refusal):
                    await watched[code].refresh()
