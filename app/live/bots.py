"""Makes the bots' moves, whether or not anyone is watching."""

import asyncio
import logging
from random import Random

from app.engine import plain, view_of
from app.live.closing import Closing
from app.live.hall import Hall
from app.live.table import LiveTable
from app.tables.catalogue import game_of, resume
from app.tables.commands import BotAct
from app.tables.refusal import Refusal
from app.tables.table import Table

log = logging.getLogger(__name__)

SECONDS_AFTER_A_FAULT = 30


class Bots:
    def __init__(self, hall: Hall, delay: float, closing: Closing) -> None:
        self._closing = closing
        self._hall = hall
        self._delay = delay
        self._rng = Random()
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, code: str) -> None:
        if code not in self._playing and not self._closing.is_set():
            self._playing[code] = asyncio.create_task(self._play(code))

    async def finish(self) -> None:
        await asyncio.gather(*self._playing.values())

    async def _play(self, code: str) -> None:
        try:
            async with self._hall.read(code) as live:
                while live.table.bot_to_move is not None and not self._closing.is_set():
                    await self._move(live)
        # In each case the caretaker wakes them again, once this task has ended.
        except Refusal as refusal:
            if refusal.problem.code != "unavailable":
                log.error("The bots at table %s cannot go on: %s", code, refusal)
                await self._closing.pause(SECONDS_AFTER_A_FAULT)
        except Exception:
            log.exception("The bots at table %s cannot go on", code)
            await self._closing.pause(SECONDS_AFTER_A_FAULT)
        finally:
            del self._playing[code]

    async def _move(self, live: LiveTable) -> None:
        table = live.table
        move, pause = await asyncio.to_thread(self._choose, table)
        await self._closing.pause(self._delay * pause)
        if self._closing.is_set():
            return
        if live.table.play is not table.play:
            table = live.table
            if table.bot_to_move is None:
                return
            move, _ = await asyncio.to_thread(self._choose, table)
        try:
            await live.submit(None, move)
        except Refusal as refusal:
            # If the table moved on while the bot was thinking, it thinks again.
            if live.table is table or refusal.problem.code == "unavailable":
                raise

    def _choose(self, table: Table) -> tuple[BotAct, float]:
        """The next bot's move, and its share of the pause."""
        seat = table.bot_to_move
        assert seat is not None
        level = table.seats[seat].bot
        assert level is not None
        game = game_of(table.game)
        rules, state = resume(table)
        view = view_of(rules, state, seat)
        try:
            action = game.policies[level](rules, view, self._rng)
            rules.preview(state, seat, action)
        except Exception:
            log.exception("A bot at table %s failed to choose, and moves at random", table.code)
            action = self._rng.choice(view.actions)
        return BotAct(seat, plain(action), table.version), game.bot_pause(action)
