"""Remembers, on every node, which version of a table each player has lately been looking at."""

import time

from app.accounts.people import PlayerId
from app.cluster.peers import Peers
from app.tables.rules.notices import Notice
from app.tables.runtime.news import Sighting

_SECONDS_KEPT = 3600


class Sightings:
    """Sightings are not stored. After a restart, a player may hear of something that they have just seen."""

    def __init__(self, peers: Peers) -> None:
        self._recent: dict[tuple[PlayerId, str], int] = {}
        self._older: dict[tuple[PlayerId, str], int] = {}
        self._begun_at = time.monotonic()
        self._tell_peers = peers.topic("seen", Sighting, self._note, can_wait=True)

    def seen(self, sighting: Sighting) -> None:
        self._note(sighting)
        self._tell_peers(sighting)

    def has_seen(self, code: str, notice: Notice) -> bool:
        key = notice.player, code
        return self._recent.get(key, self._older.get(key, -1)) >= notice.version

    def _note(self, sighting: Sighting) -> None:
        if time.monotonic() > self._begun_at + _SECONDS_KEPT:
            self._older, self._recent, self._begun_at = self._recent, {}, time.monotonic()
        self._recent[sighting.player, sighting.code] = sighting.version
