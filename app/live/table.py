"""A table in memory. It judges one command at a time, and tells nobody before the commit."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from app.engine import Json
from app.live.audience import Audience
from app.store import Store
from app.store.journal import Receipt, Write
from app.tables import commands
from app.tables.change import Change
from app.tables.codes import no_such_table
from app.tables.commands import AnyCommand
from app.tables.events import Recorded, people_in, tell
from app.tables.judge import concerned, judge
from app.tables.refusal import Refusal
from app.tables.saving import Saved, damaged, record
from app.tables.table import Names, PlayerId, Table
from app.tables.upgrades import upgrade_events
from app.tables.view import Views

log = logging.getLogger(__name__)

LOG_PAGE = 100
Listener = Callable[[Table, Table], None]


class LiveTable:
    def __init__(self, store: Store, saved: Saved, views: Views, listener: Listener) -> None:
        self.views = views
        self.audience = Audience()
        self._store = store
        self._saved = saved
        self._listener = listener
        self._writing = asyncio.Lock()

    @classmethod
    async def load(cls, store: Store, code: str, listener: Listener) -> Self:
        with _reading_saved(code):
            version = await store.history.version(code)
            if version is None:
                raise no_such_table()
            saved = Saved.replay([entry for entry, _ in await store.history.since_snapshot(code)])
            table = saved.table()
            if table.version < version:
                raise ValueError(f"the journal ends at version {table.version} of {version}")
            views = Views(table, await store.players.names(table.people))
        return cls(store, saved, views, listener)

    @property
    def table(self) -> Table:
        return self.views.table

    async def submit(self, sender: PlayerId | None, command: AnyCommand) -> int:
        """The version to acknowledge. Raises `Refusal`."""
        async with self._writing:
            while True:
                names = await self._names_for(sender, command)
                change = refusal = None
                try:
                    change = judge(self.table, sender, command, names)
                except Refusal as refused:
                    refusal = refused
                if change and await self._commit(change, sender, command, names):
                    return self.table.version

                # The journal catches a repeated id or a lost race, so a move costs no look-up of its own.
                # Every other answer may rest on a stale picture, and has to ask the database first.
                receipt = _receipt(self.table, sender, command)
                first = receipt and await self._store.history.acknowledged_at(receipt)
                was_behind = await self._catch_up()
                if first is not None:
                    return first
                if not was_behind:
                    break
            if refusal:
                raise refusal
            if change:
                raise RuntimeError(
                    f"The journal of {self.table.code} took no entry, and has none in its place"
                )
            if receipt:
                await self._store.journal.keep_receipt(receipt, self.table.version)
            return self.table.version

    async def refresh(self) -> None:
        """Take in what this process has not heard of: another's moves, or a commit whose answer was lost."""
        async with self._writing:
            await self._catch_up()

    async def log_page(self, player: PlayerId | None, before: int | None) -> tuple[list[Json], int | None]:
        """The latest events below a version as a player may see them, and the version to go on from."""
        table = self.table
        end = table.version + 1 if before is None else min(before, table.version + 1)
        with _reading_saved(table.code):
            lines = await self._store.history.log(table.code, before=end, most=LOG_PAGE)
            pages = [(line, upgrade_events(line.events, table.game, line.schema)) for line in lines]
            names = await self._store.players.names(people_in(e for _, events in pages for e in events))
            seat = table.seat_of(player)
            told = [
                event
                for line, events in pages
                for event in tell(events, seat, version=line.version, names=names, chat=line.chat)
            ]
        return told, (lines[0].version or None) if lines else None

    async def _names_for(self, sender: PlayerId | None, command: AnyCommand) -> Names:
        if isinstance(command, commands.Act | commands.BotAct):
            return self.views.names
        return await self._store.players.names(concerned(self.table, sender, command))

    async def _commit(
        self, change: Change, sender: PlayerId | None, command: AnyCommand, names: Names
    ) -> bool:
        views = Views(change.table, names)
        entry, saved = record(self._saved, change, sender, command)
        from_outside = sender is not None and sender not in change.table.players
        is_activity = not (from_outside or isinstance(command, commands.Rename))
        committed = await self._store.journal.append(
            Write(entry, self.table, change.table, change.chat, is_activity)
        )
        if committed:
            self._adopt(saved, views, change.events, change.chat)
        return committed

    async def _catch_up(self) -> bool:
        code = self.table.code
        with _reading_saved(code):
            missed = await self._store.history.after(code, self.table.version)
        for entry, chat in missed:
            with _reading_saved(code):
                saved = Saved.replay([entry], self._saved)
                table = saved.table()
                events = upgrade_events(entry.events, table.game, entry.schema)
                views = Views(table, await self._store.players.names(table.people | people_in(events)))
            self._adopt(saved, views, events, chat)
        return bool(missed)

    def _adopt(self, saved: Saved, views: Views, events: Sequence[Recorded], chat: str | None) -> None:
        before = self.views
        self._saved, self.views = saved, views
        self.audience.publish(before, views, events, chat)
        self._listener(before.table, views.table)


def _receipt(table: Table, sender: PlayerId | None, command: AnyCommand) -> Receipt | None:
    return Receipt(table.code, sender, command.id) if sender and isinstance(command, commands.Sent) else None


@contextmanager
def _reading_saved(code: str) -> Iterator[None]:
    """Damaged data can fail in any way. It must read as that table's trouble, not the server's."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log.error("The saved data of table %s is damaged: %r", code, error)
        raise damaged() from error
