"""Does what a table waits for from the server, whether or not anyone is watching: bots' moves and clocks."""

import asyncio
import logging
import time

from app.db.clock import Clock
from app.engine import Seat
from app.live.closing import Closing
from app.refusal import Refusal
from app.tables.model.commands import BotAct, Tick
from app.tables.model.table import Table
from app.tables.rules.waiting import next_tick, overdue
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.registry import Hall
from app.tables.runtime.table import LiveTable

log = logging.getLogger(__name__)

SECONDS_AFTER_A_FAULT = 30


class Bots:
    def __init__(self, hall: Hall, clock: Clock, chooser: Chooser, closing: Closing) -> None:
        self._hall = hall
        self._clock = clock
        self._choose = chooser.choose
        self._closing = closing
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, code: str) -> None:
        if code not in self._playing and not self._closing.is_set():
            self._playing[code] = asyncio.create_task(self._play(code))

    async def finish(self) -> None:
        await asyncio.gather(*self._playing.values())

    async def _play(self, code: str) -> None:
        try:
            async with self._hall.read(code) as live:
                woken_at = live.table.version
                while not self._closing.is_set() and await self._attend(live):
                    if live.table.version != woken_at and not live.is_ours:
                        break  # Whichever node has moved last carries on.
        # In each case the caretaker wakes them again, once this task has ended.
        except Refusal as refusal:
            if refusal.problem.code not in ("unavailable", "not_found"):
                log.error("The bots at table %s cannot go on: %s", code, refusal)
                await self._closing.pause(SECONDS_AFTER_A_FAULT)
        except Exception:
            log.exception("The bots at table %s cannot go on", code)
            await self._closing.pause(SECONDS_AFTER_A_FAULT)
        finally:
            del self._playing[code]

    async def _attend(self, live: LiveTable) -> bool:
        """False if there was nothing to do."""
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
        await self._closing.pause(began + seconds - time.monotonic())
        if self._closing.is_set() or live.table.bot_to_move is None:
            return
        if live.table is not table and not live.is_ours:
            return
        if live.table.play_text != table.play_text or live.table.bot_to_move != seat:
            table = live.table
            move, _ = await self._choose(table, live.table.bot_to_move)
        await self._submit(live, table, move)

    async def _submit(self, live: LiveTable, table: Table, move: BotAct) -> None:
        try:
            await live.submit(None, move)
        except Refusal as refusal:
            # If the table moved on while the bot was thinking, or the clock was set back, it looks again.
            code = refusal.problem.code
            if code == "unavailable" or (live.table is table and code != "stale"):
                raise
