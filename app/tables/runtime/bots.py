"""Makes bots' moves and acts on deadlines, whether or not anyone is watching the table."""

import time

from app.cluster.peers import Peers
from app.db.clock import Clock
from app.engine import Seat
from app.refusal import Refusal
from app.tables.lists.queries import Listings
from app.tables.model.commands import BotAct, Tick
from app.tables.model.table import Table
from app.tables.rules.timing.waiting import next_tick, overdue
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.news import News
from app.tables.runtime.registry import Registry
from app.tables.runtime.table import LiveTable
from app.tables.runtime.table_tasks import TableTasks
from app.tasks import Shutdown

_SECONDS_FOR_ANOTHER_NODE = 3
"""How long, beyond its pause and its search, a bot's move is left to the node that moved last."""


class Bots:
    def __init__(
        self,
        registry: Registry,
        listings: Listings,
        clock: Clock,
        chooser: Chooser,
        peers: Peers,
        shutdown: Shutdown,
    ) -> None:
        self._registry = registry
        self._clock = clock
        self._listings = listings
        self._peers = peers
        self._choose = chooser.choose
        self._seconds_for_another_node = chooser.usual_seconds + _SECONDS_FOR_ANOTHER_NODE
        self._first_seen: dict[tuple[str, int], float] = {}
        self._shutdown = shutdown
        self._playing = TableTasks("bots", self._play, shutdown)

    def committed(self, news: News) -> None:
        if news.after.bot_to_move is not None:
            self.wake(news.after.code)

    async def wake_waiting_tables(self) -> None:
        """Finds deadlines that have passed, and bots' moves that no node is making, as after a restart."""
        waiting = await self._listings.waiting_for_the_server(self._clock.now())
        now, seen = time.monotonic(), self._first_seen
        self._first_seen = {(code, version): seen.get((code, version), now) for code, version, _ in waiting}
        left_alone_for = self._seconds_for_another_node if self._peers.exist else 0
        for code, version, is_alarm in waiting:
            if is_alarm or now - self._first_seen[code, version] >= left_alone_for:
                self.wake(code)

    def wake(self, code: str) -> None:
        self._playing.start(code)

    async def finish(self) -> None:
        await self._playing.finish()

    async def _play(self, code: str) -> None:
        async with self._registry.read(code) as live:
            woken_at = live.table.version
            while not self._shutdown.is_set() and await self._do_next(live):
                if live.table.version != woken_at and not live.was_committed_here:
                    break  # Whichever node has moved last carries on.

    async def _do_next(self, live: LiveTable) -> bool:
        """Acts on a deadline or makes a bot's move. False if there was nothing to do."""
        table, now = live.table, self._clock.now()
        if (tick := next_tick(table)) is not None and tick <= now:
            await live.submit(None, Tick())
        elif late := overdue(table, now):
            move, _ = await self._choose(table, late[0])
            await self._submit(live, table, move)
        elif table.bot_to_move is not None:
            await self._move(live, table.bot_to_move)
        else:
            return False
        return True

    async def _move(self, live: LiveTable, seat: Seat) -> None:
        table, began = live.table, time.monotonic()
        move, seconds = await self._choose(table, seat)
        await self._shutdown.pause(began + seconds - time.monotonic())
        if self._shutdown.is_set() or live.table.bot_to_move is None:
            return
        if live.table is not table and not live.was_committed_here:
            return
        if live.table.match.position != table.match.position or live.table.bot_to_move != seat:
            table = live.table
            move, _ = await self._choose(table, live.table.bot_to_move)
        await self._submit(live, table, move)

    async def _submit(self, live: LiveTable, table: Table, move: BotAct) -> None:
        try:
            await live.submit(None, move)
        except Refusal as refusal:
            # If the table moved on while the bot was choosing, or the clock was set back, it looks again.
            code = refusal.problem.code
            if code == "unavailable" or (live.table is table and code != "stale"):
                raise
