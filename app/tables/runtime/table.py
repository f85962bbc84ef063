"""A table in memory. It judges one command at a time, and tells nobody before the commit."""

import asyncio
from collections.abc import Sequence
from typing import Self

from app.accounts.people import Names, PlayerId
from app.http.frames import frame
from app.refusal import Refusal
from app.tables.journal.past import reading_saved
from app.tables.journal.saving import Entry, checksum, record
from app.tables.journal.upgrades import Schema, current_schema
from app.tables.journal.writer import Receipt, Write
from app.tables.model import commands
from app.tables.model.change import Change
from app.tables.model.codes import no_such_table
from app.tables.model.commands import AnyCommand
from app.tables.model.events import Recorded, people_in
from app.tables.model.games import forget_state
from app.tables.model.table import Table
from app.tables.rules.judge import Facts, judge
from app.tables.runtime.audience import Audience
from app.tables.runtime.dependencies import Dependencies
from app.tables.runtime.facts import facts_for
from app.tables.runtime.messages import Pong
from app.tables.runtime.news import Move, News, Sighting
from app.tables.runtime.viewer import Viewer
from app.tables.views.state import Views

_MOVES = (commands.Act, commands.BotAct)
_NO_ACTIVITY = (commands.Rename, commands.Depart, commands.Expel, commands.EraseChat, commands.SetRest)


class LiveTable:
    def __init__(self, uses: Dependencies, schema: Schema, views: Views) -> None:
        self._uses = uses
        self.views = views
        self.audience = Audience(views.table.code, uses.clock.now, uses.peers)
        self.was_committed_here = False
        """Whether this process committed the latest version."""
        self.is_discarded = False
        """The table was removed from the database, or replaced by an earlier copy."""
        self._schema = schema
        """The schema of the table's last journal entry."""
        self._in_doubt: Entry | None = None
        """An entry that was sent to the database, which has not said whether it stored it."""
        self._writing = asyncio.Lock()

    @classmethod
    async def load(cls, uses: Dependencies, code: str) -> Self:
        version = await uses.history.version(code)
        if version is None:
            raise no_such_table()
        [(table, entry, _, _)] = await uses.past.moments(code, version, version)
        names = await uses.players.names(table.people)
        with reading_saved(code):
            return cls(uses, entry.schema, Views(table, names, seats=map(table.seat_of, table.players)))

    @property
    def table(self) -> Table:
        return self.views.table

    async def submit(self, sender: PlayerId | None, command: AnyCommand) -> int:
        """Judges and commits a command, and gives the version to acknowledge. Raises `Refusal`."""
        async with self._writing:
            while True:
                move = Move(sender, command, self._uses.clock.now()) if isinstance(command, _MOVES) else None
                if move:
                    facts = Facts(self.views.names, move.now)
                else:
                    facts = await facts_for(self._uses, self.table, self.audience, sender, command)
                change = refusal = None
                try:
                    change = judge(self.table, sender, command, facts)
                except Refusal as refused:
                    refusal = refused
                if change and not self.is_discarded:
                    views = self._views_of(change.table, facts.names)
                    if await self._commit(change, sender, command):
                        self._move_on_to(
                            views, change.events, change.chat, was_committed_here=True, move=move
                        )
                        return self.table.version

                # The journal catches a repeated id or a lost race, so a move costs no look-up of its own.
                # Every other answer may rest on an outdated table, so the database is asked first.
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
        """Reads the versions that this node has missed: another's, or its own whose answer was lost."""
        async with self._writing:
            await self._catch_up()

    async def reach(self, version: int) -> None:
        """Like `refresh`, unless the table has this version already."""
        async with self._writing:
            if self.table.version < version:
                await self._catch_up()

    def repeat(self, move: Move, version: int, expected: int) -> bool:
        """Makes a move that another node has committed, which is far cheaper than reading its entry.

        False, with nothing changed, unless it leads to that very version, with the `expected` checksum.
        """
        if self._writing.locked() or self.is_discarded or version != self.table.version + 1:
            return False
        try:
            change = judge(self.table, move.sender, move.command, Facts(self.views.names, move.now))
        except Refusal:
            return False
        if change is None or checksum(change.table, change.events) != expected:
            return False
        self._schema = current_schema(self.table.game)
        self._move_on_to(
            self._views_of(change.table, self.views.names), change.events, None, was_committed_here=False
        )
        return True

    async def refresh_names(self) -> None:
        """Shows a new name or a deletion. The snapshot tells each viewer to read the log again."""
        async with self._writing:
            await self._catch_up()
            self.views = Views(self.table, await self._uses.players.names(self.table.people))
            for viewer in self.audience:
                self.audience.send_snapshot(viewer, self.views)

    def _views_of(self, table: Table, names: Names) -> Views:
        """Views are made before the commit, so that a version that cannot be shown is never stored."""
        return Views(table, names, before=self.views, seats=self.audience.seats_to_show(table))

    async def _commit(self, change: Change, sender: PlayerId | None, command: AnyCommand) -> bool:
        before, after = self.table, change.table
        entry = record(
            before if self._schema == current_schema(after.game) else None, change, sender, command
        )
        from_outside = sender is not None and after.seat_of(sender) is None
        is_activity = not (from_outside or isinstance(command, _NO_ACTIVITY))
        self._in_doubt = entry
        write = Write(entry, before, after, change.chat, is_activity, change.deleted_lines)
        committed = await self._uses.journal.append(write)
        self._in_doubt = None
        if committed:
            self._schema = entry.schema
        return committed

    async def _catch_up(self) -> bool:
        """Reads any newer versions from the journal. True if there were some."""
        stored = await self._uses.history.version(self.table.code)
        if stored is None or stored < self.table.version or self.is_discarded:
            raise self._discard(stored)
        if stored == self.table.version:
            return False
        code, first = self.table.code, self.table.version + 1
        for table, entry, events, chat in await self._uses.past.moments(code, first, stored):
            names = self.views.names
            if "action" not in entry.command:
                names = await self._uses.players.names({*table.people, *people_in(events)})
            with reading_saved(code):
                views = self._views_of(table, names)
            self._schema = entry.schema
            self._move_on_to(views, events, chat, was_committed_here=entry == self._in_doubt)
        return True

    def _discard(self, stored: int | None) -> Refusal:
        self.is_discarded = True
        for viewer in self.audience:
            viewer.drop()
        if stored is None:
            return no_such_table()
        return Refusal("unavailable", "This table is being loaded afresh. Try again in a moment.")

    def _move_on_to(
        self,
        views: Views,
        events: Sequence[Recorded],
        chat: str | None,
        *,
        was_committed_here: bool,
        move: Move | None = None,
    ) -> None:
        before, self.views, self.was_committed_here = self.views, views, was_committed_here
        self.audience.publish(before, views, events, chat)
        if not views.table.is_under_way:
            forget_state(views.table)
        if was_committed_here:
            self._uses.listeners.tell(News(before.table, views.table, events, move))


def _receipt(table: Table, sender: PlayerId | None, command: AnyCommand) -> Receipt | None:
    return Receipt(table.code, sender, command.id) if sender and isinstance(command, commands.Sent) else None
