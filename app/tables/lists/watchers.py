"""Tells home pages when their lists of tables are worth fetching again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from msgspec import Struct

from app.accounts.people import PlayerId
from app.cluster.peers import Peers
from app.engine import Tagged
from app.tables.model.table import Table

ListName: TypeAlias = Literal["open", "mine"]


class ListsChanged(Tagged, frozen=True):
    """These lists of tables are worth fetching again."""

    lists: list[ListName]


class ListsPong(Tagged, frozen=True, tag="pong"):
    pass


ListsMessage: TypeAlias = ListsChanged | ListsPong


class Watcher:
    """Changes pile up here as a set, so a busy server sends no more than a quiet one."""

    def __init__(self, player: PlayerId | None) -> None:
        self.player = player
        self._changed: set[ListName] = set()
        self._filled = asyncio.Event()

    def note(self, name: ListName) -> None:
        self._changed.add(name)
        self._filled.set()

    async def changes(self) -> list[ListName]:
        await self._filled.wait()
        self._filled.clear()
        changed, self._changed = self._changed, set()
        return sorted(changed)


class _Change(Struct, array_like=True):
    players: set[PlayerId]
    open_list: bool


class Lists:
    """The open home pages of this node. They hear of changes at any node."""

    def __init__(self, peers: Peers) -> None:
        self._watchers: dict[PlayerId | None, set[Watcher]] = {}
        self._peers = peers
        self._tell_peers = peers.topic("lists", _Change, self._note, can_wait=True)
        peers.after_gap(self._note_all)

    @contextmanager
    def watch(self, player: PlayerId | None) -> Iterator[Watcher]:
        watcher = Watcher(player)
        watcher.note("open")
        watcher.note("mine")
        self._watchers.setdefault(player, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[player].remove(watcher)
            if not self._watchers[player]:
                del self._watchers[player]

    def table_changed(self, before: Table | None, after: Table) -> None:
        if self._watchers or self._peers.exist:
            tables = (after, before) if before else (after,)
            change = _Change(
                {player for each in tables for player in each.members}, any(t.is_open for t in tables)
            )
            self._note(change)
            self._tell_peers(change)

    def _note(self, change: _Change) -> None:
        if change.open_list:
            for watchers in self._watchers.values():
                for watcher in watchers:
                    watcher.note("open")
        for player in change.players:
            for watcher in self._watchers.get(player, ()):
                watcher.note("mine")

    async def _note_all(self) -> None:
        self._note(_Change({player for player in self._watchers if player}, open_list=True))
