"""Keeps the tables that are watched at this node current with what happens at the other nodes.

A node tells of a version only if another node has viewers at that table. So with a proxy that sends each
table to one node, moves cause no messages.
"""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from app.cluster.peers import Peers
from app.tables.journal.history import History
from app.tables.journal.saving import checksum
from app.tables.runtime.news import Move, News
from app.tables.runtime.registry import Registry
from app.tasks import Tasks

_TABLES_AT_ONCE = 200
"""Moves go on between two queries. Checking 2,500 tables in one would hold them up for 15 ms."""


class _Commit(NamedTuple):
    code: str
    version: int
    move: Move | None = None
    checksum: int = 0
    """Of the version that the move led to."""


class TableSync:
    def __init__(self, registry: Registry, history: History, peers: Peers, tasks: Tasks) -> None:
        self._registry = registry
        self._history = history
        self._peers = peers
        self._tasks = tasks
        self._tell_peers = peers.topic("versions", _Commit, self._committed_elsewhere)
        peers.on_shared(self._presence_changed)

    def committed(self, news: News) -> None:
        table = news.after
        if self._peers.is_shared_by_others(table.code):
            expected = checksum(table, news.events) if news.move else 0
            self._tell_peers(_Commit(table.code, table.version, news.move, expected))

    async def check_versions(self) -> None:
        """Finds the versions that no message told of, and the tables that were restored or removed."""
        tables = iter(self._registry)
        while some := list(islice(tables, _TABLES_AT_ONCE)):
            watched = {live.table.code: (live, live.table.version) for live in some if live.audience}
            stored = await self._history.versions(list(watched))
            for code, (live, earlier) in watched.items():
                if (version := stored.get(code, -1)) < earlier:
                    self._tasks.start(live.refresh())
                elif version > live.table.version:
                    self._tasks.start(live.reach(version))

    def _committed_elsewhere(self, commit: _Commit) -> None:
        live = self._registry.in_memory(commit.code)
        # A table that nobody watches here catches up when it is next used.
        if live is None or not live.audience or commit.version <= live.table.version:
            return
        if not (commit.move and live.repeat(commit.move, commit.version, commit.checksum)):
            self._tasks.start(live.reach(commit.version))

    def _presence_changed(self, codes: Collection[str]) -> None:
        for code in codes:
            if live := self._registry.in_memory(code):
                live.audience.announce_presence()
                if live.was_committed_here and live.audience.is_shared:
                    # It may have been committed before this node knew of the new viewer.
                    self._tell_peers(_Commit(code, live.table.version))
