"""The round that a node makes every second. It mends whatever a crash, an outage or a lost notice left."""

import time
from itertools import cycle

from app.live.closing import Closing
from app.settings import Settings
from app.store import Store
from app.tables.runtime.bots import Bots
from app.tables.runtime.sync import Relay
from app.tasks import attempt

_SECONDS_FOR_A_ROUND = 1
_SECONDS_IN_LINE = 3
"""How long, beyond its pause and its thought, a bot's move is left to the node that moved last."""


class Caretaker:
    def __init__(self, store: Store, relay: Relay, bots: Bots, settings: Settings) -> None:
        self._store = store
        self._relay = relay
        self._bots = bots
        self._settings = settings
        self._first_seen: dict[tuple[str, int], float] = {}

    async def run(self, closing: Closing) -> None:
        """The steps are spread over the round, since together they would hold up the moves of that moment."""
        steps = (
            self._wake_waiting_tables,
            self._refresh_watched,
            self._store.clock.keep,
            self._tidy_up,
        )
        pause = min(_SECONDS_FOR_A_ROUND, self._settings.idle_seconds) / len(steps)
        for step in cycle(steps):
            if closing.is_set():
                break
            await attempt(step())
            await closing.pause(pause)

    async def _wake_waiting_tables(self) -> None:
        waiting = await self._store.listings.waiting_for_the_server(self._store.clock.now())
        now, seen = time.monotonic(), self._first_seen
        self._first_seen = {(code, version): seen.get((code, version), now) for code, version, _ in waiting}
        usual = max(self._settings.bot_delay, self._settings.bot_think)
        patience = usual + _SECONDS_IN_LINE if self._relay.peers else 0
        for code, version, is_alarm in waiting:
            if is_alarm or now - self._first_seen[code, version] >= patience:
                self._bots.wake(code)

    async def _refresh_watched(self) -> None:
        watched = {live.table.code: live for live in self._relay.hall if live.audience}
        earlier = {code: live.table.version for code, live in watched.items()}
        stored = await self._store.history.versions(list(watched))
        for code, live in watched.items():
            if not earlier[code] <= stored.get(code, -1) <= live.table.version:
                self._relay.errands.start(live.refresh())

    async def _tidy_up(self) -> None:
        self._relay.hall.evict(self._settings.idle_seconds)
        self._relay.peers.forget_the_silent()
        await self._relay.make_up_for_lost_bulletins()
