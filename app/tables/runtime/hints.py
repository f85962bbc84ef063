"""Hints for the seat that is to move, from its view alone."""

import hashlib
from collections import OrderedDict
from functools import partial
from random import Random

import msgspec

from app.bots.budget import Budget
from app.bots.coach import Coach, Hint
from app.bots.evaluator import AnyView
from app.bots.pool import Pool, PoolUnavailable
from app.bots.search import search_for
from app.engine import Seat, view_of
from app.refusal import Refusal
from app.tables.model.games import resume
from app.tables.model.table import Table

_REMEMBERED = 256


class Hints:
    def __init__(self, pool: Pool, *, think: float) -> None:
        self._pool = pool
        self._think = think
        self._given: OrderedDict[bytes, Hint] = OrderedDict()

    async def give(self, table: Table, seat: Seat) -> Hint:
        _require_entitled(table, seat)
        view, components = view_of(*resume(table), seat), msgspec.json.encode(table.components)
        # The seed is made of what the seat knows, so that it can carry no secret into the search.
        seed = hashlib.sha256(components + msgspec.json.encode(view, order="sorted")).digest()
        if seed not in self._given:
            try:
                hint = await self._pool.run(partial(_hint, table.game, components, view, seed), self._think)
            except PoolUnavailable:
                message = "The server cannot think about a hint just now. Try again in a moment."
                raise Refusal("unavailable", message, "hints_busy") from None
            self._given.setdefault(seed, hint)
            if len(self._given) > _REMEMBERED:
                self._given.popitem(last=False)
        return self._given[seed]


def _require_entitled(table: Table, seat: Seat) -> None:
    if not (table.gives_hints or table.seats[seat].has_hints):
        raise Refusal("forbidden", "This table plays without hints.", "hints_off")
    table.require_playing()
    if seat not in table.turn and seat not in table.match.bot_turn:
        raise Refusal("not_your_turn", "There is no hint, because it is not your turn.")


def _hint(game_id: str, components: bytes, view: AnyView, seed: bytes, budget: Budget) -> Hint:
    return Coach(search_for(game_id, components)).hint(view, Random(seed), budget)
