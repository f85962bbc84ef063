"""Tells a club's open pages, on every node, when it is worth fetching again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from app.cluster.peers import Peers
from app.engine import Tagged
from app.tables.runtime.news import News


class ClubChanged(Tagged, frozen=True):
    """The club is worth fetching again."""


class ClubWatchers:
    def __init__(self, peers: Peers) -> None:
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._tell_peers = peers.topic("clubs", str, self._note, can_wait=True)
        peers.after_gap(self._note_all)

    @contextmanager
    def watch(self, club: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change, and at first."""
        self._watchers.setdefault(club, set()).add(event := asyncio.Event())
        event.set()
        try:
            yield event
        finally:
            self._watchers[club].remove(event)
            if not self._watchers[club]:
                del self._watchers[club]

    def changed(self, club: str) -> None:
        """Call it after the commit."""
        self._note(club)
        self._tell_peers(club)

    def on_news(self, news: News) -> None:
        """A move is no change to the club, unless it ends the game."""
        before, after = news.before, news.after
        if after.club and (
            before is None
            or (before.status, before.players, before.title) != (after.status, after.players, after.title)
        ):
            self.changed(after.club)

    def _note(self, club: str) -> None:
        for event in self._watchers.get(club, ()):
            event.set()

    async def _note_all(self) -> None:
        for club in self._watchers:
            self._note(club)
