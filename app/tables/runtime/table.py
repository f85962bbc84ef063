"""A table in memory. It judges one command at a time, and tells nobody before the commit."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Self

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.cluster.peers import Peers
from app.components.sets import ComponentSets
from app.db.clock import Clock
from app.http.frames import frame
from app.refusal import Refusal
from app.tables.journal.erasure import Erasure
from app.tables.journal.errors import DamagedJournal
from app.tables.journal.history import History
from app.tables.journal.past import Past, reading_saved
from app.tables.journal.saving import Entry, Saved, record
from app.tables.journal.upgrades import upgrade_events
from app.tables.journal.writer import Journal, Receipt, Write
from app.tables.model import commands
from app.tables.model.change import Change
from app.tables.model.codes import no_such_table
from app.tables.model.commands import AnyCommand
from app.tables.model.events import Recorded, people_in
from app.tables.model.games import Play, game_of
from app.tables.model.table import Table
from app.tables.rules.judge import Facts, concerned, judge, version_wanted
from app.tables.runtime.audience import Audience
from app.tables.runtime.messages import Pong
from app.tables.runtime.news import Listeners, News, Sighting
from app.tables.runtime.viewer import Viewer
from app.tables.views.state import Views

_MOVES = (commands.Act.__struct_config__.tag, commands.BotAct.__struct_config__.tag)


class Dependencies(NamedTuple):
    """What every table in memory works with."""

    journal: Journal
    history: History
    past: Past
    erasure: Erasure
    players: Players
    clock: Clock
    component_sets: ComponentSets
    peers: Peers
    listeners: Listeners


class LiveTable:
    def __init__(self, uses: Dependencies, saved: Saved, views: Views) -> None:
        self._uses = uses
        self.views = views
        self.audience = Audience(views.table.code, uses.clock.now, uses.peers)
        self.is_ours = False
        """Whether this process committed the latest version."""
        self.is_void = False
        """The table was removed from the database, or replaced by an earlier copy."""
        self._saved = saved
        self._play: Play | None = None
        """The game as the last move left it. The next takes it away, since it may change it and then fail."""
        self._in_doubt: Entry | None = None
        """Sent to the database, which has not said whether it took it."""
        self._writing = asyncio.Lock()

    @classmethod
    async def load(cls, uses: Dependencies, code: str) -> Self:
        with reading_saved(code):
            version = await uses.history.version(code)
            if version is None:
                raise no_such_table()
            saved = Saved.replay([entry for entry, _ in await uses.history.span(code, version, version)])
            table = saved.table()
            if table.version < version:
                raise DamagedJournal(f"the journal ends at version {table.version} of {version}")
            views = Views(table, await uses.players.names(table.people))
        return cls(uses, saved, views)

    @property
    def table(self) -> Table:
        return self.views.table

    async def submit(self, sender: PlayerId | None, command: AnyCommand) -> int:
        """The version to acknowledge. Raises `Refusal`."""
        async with self._writing:
            while True:
                facts = await self._facts_for(sender, command)
                change = refusal = None
                try:
                    change = judge(self.table, sender, command, facts)
                except Refusal as refused:
                    refusal = refused
                if change and not self.is_void:
                    views = Views(change.table, facts.names, play=change.play, before=self.views)
                    if await self._commit(change, views, sender, command):
                        self._play = change.play if change.table.is_under_way else None
                        return self.table.version

                # The journal catches a repeated id or a lost race, so a move costs no look-up of its own.
                # Every other answer may rest on a stale picture, and has to ask the database first.
                receipt = _receipt(self.table, sender, command)
                first = receipt and await self._uses.history.acknowledged_at(receipt)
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
                await self._uses.journal.keep_receipt(receipt, self.table.version)
            return self.table.version

    def answer_ping(self, viewer: Viewer, *, is_looking: bool) -> None:
        table = self.table
        if is_looking and viewer.player and viewer.seen < table.version:
            viewer.seen = table.version
            self._uses.listeners.tell_seen(Sighting(viewer.player, table.code, table.version))
        viewer.send(frame(Pong(table.version, self._uses.clock.now())))

    async def refresh(self) -> None:
        """Take in what this process has not heard of: another's moves, or a commit whose answer was lost."""
        async with self._writing:
            await self._catch_up()

    async def reach(self, version: int) -> None:
        """Another node has committed this version."""
        async with self._writing:
            if self.table.version < version:
                await self._take_in()

    async def refresh_names(self) -> None:
        """Someone has a new name, or was deleted. A snapshot tells each viewer to read the log again."""
        async with self._writing:
            await self._catch_up()
            self.views = Views(self.table, await self._uses.players.names(self.table.people))
            for viewer in self.audience:
                self.audience.send_snapshot(viewer, self.views)

    async def _facts_for(self, sender: PlayerId | None, command: AnyCommand) -> Facts:
        uses, table = self._uses, self.table
        if isinstance(command, commands.Act | commands.BotAct):
            play, self._play = self._play, None
            return Facts(self.views.names, uses.clock.now(), play=play)
        names = await uses.players.names(concerned(table, sender, command))
        wanted = version_wanted(table, sender, command)
        earlier = None if wanted is None else (await uses.past.moments(table.code, wanted, wanted))[0].table
        offered = await uses.component_sets.sets() if isinstance(command, commands.Configure) else ()
        typed: set[str] = set()
        if sender and isinstance(command, commands.Depart) and (field := game_of(table.game).typed_field):
            typed = await uses.erasure.typed_by(sender, table.code, field)
        return Facts(names, uses.clock.now(), earlier, offered, typed=typed)

    async def _commit(
        self, change: Change, views: Views, sender: PlayerId | None, command: AnyCommand
    ) -> bool:
        entry, saved = record(self._saved, change, sender, command)
        from_outside = sender is not None and sender not in change.table.players
        is_activity = not (from_outside or isinstance(command, commands.Rename | commands.Depart))
        self._in_doubt = entry
        committed = await self._uses.journal.append(
            Write(entry, self.table, change.table, change.chat, is_activity)
        )
        self._in_doubt = None
        if committed:
            self._adopt(saved, views, change.events, change.chat, is_ours=True)
        return committed

    async def _catch_up(self) -> bool:
        """True if the table was behind."""
        stored = await self._uses.history.version(self.table.code)
        if stored is None or stored < self.table.version or self.is_void:
            raise self._give_up(stored)
        if stored == self.table.version:
            return False
        await self._take_in()
        if self.table.version < stored:
            with reading_saved(self.table.code):
                raise DamagedJournal(f"the journal ends at version {self.table.version} of {stored}")
        return True

    async def _take_in(self) -> None:
        code = self.table.code
        with reading_saved(code):
            missed = await self._uses.history.after(code, self.table.version)
        for entry, chat in missed:
            with reading_saved(code):
                saved = Saved.replay([entry], self._saved)
                table = saved.table(trusting=self.table)
                events = upgrade_events(entry.events, table.game, entry.schema)
                names = self.views.names
                if entry.command["type"] not in _MOVES:
                    names = await self._uses.players.names({*table.people, *people_in(events)})
                views = Views(table, names, before=self.views)
            self._adopt(saved, views, events, chat, is_ours=entry == self._in_doubt)

    def _give_up(self, stored: int | None) -> Refusal:
        self.is_void = True
        for viewer in self.audience:
            viewer.drop()
        if stored is None:
            return no_such_table()
        return Refusal("unavailable", "This table is being loaded afresh. Try again in a moment.")

    def _adopt(
        self, saved: Saved, views: Views, events: Sequence[Recorded], chat: str | None, *, is_ours: bool
    ) -> None:
        before = self.views
        self._saved, self.views, self.is_ours, self._play = saved, views, is_ours, None
        self.audience.publish(before, views, events, chat)
        if is_ours:
            self._uses.listeners.tell(News(before.table, views.table, events))


def _receipt(table: Table, sender: PlayerId | None, command: AnyCommand) -> Receipt | None:
    return Receipt(table.code, sender, command.id) if sender and isinstance(command, commands.Sent) else None
