"""Keeps the tables that are watched at this node current with what happens at the other nodes."""

from collections.abc import Collection

from app.cluster.peers import Peers
from app.tables.journal.history import History
from app.tables.runtime.news import News
from app.tables.runtime.registry import Registry
from app.tasks import Tasks


class TableSync:
    def __init__(self, registry: Registry, history: History, peers: Peers, tasks: Tasks) -> None:
        self._registry = registry
        self._history = history
        self._tasks = tasks
        self._tell_peers = peers.topic("versions", tuple[str, int], self._committed_elsewhere)
        peers.on_shared(self._presence_changed)

    def committed(self, news: News) -> None:
        self._tell_peers((news.after.code, news.after.version))

    async def check_versions(self) -> None:
        """Finds the versions that no message told of, and the tables that were restored or removed."""
        watched = {live.table.code: live for live in self._registry if live.audience}
        earlier = {code: live.table.version for code, live in watched.items()}
        stored = await self._history.versions(list(watched))
        for code, live in watched.items():
            if not earlier[code] <= stored.get(code, -1) <= live.table.version:
                self._tasks.start(live.refresh())

    def _committed_elsewhere(self, commit: tuple[str, int]) -> None:
        code, version = commit
        # A table that nobody watches here catches up when it is next used.
        if (live := self._registry.in_memory(code)) and live.audience:
            self._tasks.start(live.reach(version))

    def _presence_changed(self, codes: Collection[str]) -> None:
        for code in codes:
            if live := self._registry.in_memory(code):
                live.audience.announce_presence()
