"""Chooses a bot's move from its seat's view alone. If the search fails, a simpler bot chooses."""

import asyncio
import hmac
import logging
from functools import partial
from random import Random
from typing import Any, NamedTuple

import msgspec

from app.bots.budget import Budget
from app.bots.evaluator import AnyView
from app.bots.pool import Pool, PoolUnavailable
from app.bots.search import search_for
from app.engine import SEARCHING_LEVELS, IllegalAction, Level, Seat, plain, view_of
from app.tables.model.commands import BotAct
from app.tables.model.games import game_of, resume
from app.tables.model.table import Table
from app.tables.rules.seats import STAND_IN

log = logging.getLogger(__name__)


class Choice(NamedTuple):
    move: BotAct
    seconds: float
    """How long the bot is seen to take. A quick answer would tell the others that it had no choice."""


class Chooser:
    def __init__(self, pool: Pool, *, delay: float, think: float) -> None:
        self._pool = pool
        self._delay = delay
        self._think = think

    @property
    def usual_seconds(self) -> float:
        return max(self._delay, self._think)

    async def choose(self, table: Table, seat: Seat) -> Choice:
        level = table.seats[seat].bot or STAND_IN
        searches = level in SEARCHING_LEVELS
        action = await self._search(table, seat, level) if searches else None
        if action is None:
            action = await asyncio.to_thread(self._by_policy, table, seat, "normal" if searches else level)
        seconds = self._delay * game_of(table.game).bot_pause(action)
        if searches:
            seconds = max(seconds, min(self._think, self._delay))
        return Choice(BotAct(seat, plain(action), table.version), seconds)

    async def _search(self, table: Table, seat: Seat, level: Level) -> Any:
        rules, state = resume(table)
        view = view_of(rules, state, seat)
        job = partial(
            _searched_move,
            table.game,
            msgspec.json.encode(table.components),
            level,
            view,
            _seed_for(table, seat),
        )
        try:
            action = await self._pool.run(job, self._think)
            rules.preview(state, seat, action)
        except PoolUnavailable:
            return None
        except IllegalAction as illegal:
            log.error("The search chose an illegal move at table %s: %s", table.code, illegal.reason)
            return None
        return action

    def _by_policy(self, table: Table, seat: Seat, level: Level) -> Any:
        rules, state = resume(table)
        view, rng = view_of(rules, state, seat), Random(_seed_for(table, seat))
        try:
            action = game_of(table.game).policies[level](rules, view, rng)
            rules.preview(state, seat, action)
        except Exception:
            log.exception("A bot at table %s failed to choose, and moves at random", table.code)
            action = rng.choice(view.actions)
        return action


def _seed_for(table: Table, seat: Seat) -> bytes:
    """Seeds a bot's choice. Nobody can foresee it or learn the dice from it, and a test can repeat it."""
    return hmac.digest(bytes.fromhex(table.seed), b"bot %d at %d" % (seat, table.version), "sha256")


def _searched_move(
    game_id: str, components: bytes, level: Level, view: AnyView, seed: bytes, budget: Budget
) -> Any:
    return search_for(game_id, components).choose(view, Random(seed), budget, level)
