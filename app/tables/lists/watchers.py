"""Tells home pages when their lists of tables are worth fetching again."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from app.tables.model.table import PlayerId
from app.tables.runtime.messages import ListName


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


class Lists:
    """False while nobody watches them."""

    def __init__(self) -> None:
        self._watchers: dict[PlayerId | None, set[Watcher]] = {}

    def __bool__(self) -> bool:
        return bool(self._watchers)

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

    def changed(self, players: Iterable[PlayerId | None], *, open_list: bool) -> None:
        if open_list:
            for watchers in self._watchers.values():
                for watcher in watchers:
                    watcher.note("open")
        for player in players:
            for watcher in self._watchers.get(player, ()):
                watcher.note("mine")

    def all_changed(self) -> None:
        self.changed(self._watchers, open_list=True)
