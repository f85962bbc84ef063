"""Decides how much one client may ask. The figures are above what a club of 30 behind one address needs.

An address has a budget for each purpose, so that watching never uses up what playing needs. Everything that
it asks for is charged to one of them at its cost, whichever player asks.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Literal, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from app.http.limits.costs import UNKNOWN_CODE, Cost
from app.http.limits.rates import Clock, Rate
from app.refusal import Refusal

Purpose: TypeAlias = Literal["playing", "watching", "browsing", "importing"]


MOST_SOCKETS = 200
"""For each address and purpose."""


class Limit(NamedTuple):
    """How often a client may do one thing, whatever it costs: `burst` at once, and then so many a second."""

    what: str
    burst: float
    per_second: float


_REFUSALS = Limit("refusals", 100, 10)
"""By address and purpose. Over this limit, the answer is delayed."""


class Allowance(NamedTuple):
    at_once: Cost
    per_second: Cost


ALLOWANCES: dict[Purpose, Allowance] = {
    "playing": Allowance(Cost(6_000, 1_000_000, 20_000_000), Cost(150, 24_000, 300_000)),
    "watching": Allowance(Cost(30_000, 250_000, 50_000_000), Cost(80, 4_000, 500_000)),
    "browsing": Allowance(Cost(20_000, 1_000_000, 100_000_000), Cost(100, 4_000, 300_000)),
    "importing": Allowance(Cost(90_000, 20_000_000, 10_000_000), Cost(30, 4_000, 10_000)),
}
SHARE_OF_A_PLAYER = 0.5
"""One player's share of the address's budget for playing, so that a runaway program leaves others room."""


class Limits:
    def __init__(self, *, enabled: bool, clock: Clock = time.monotonic) -> None:
        self.enabled = enabled
        self._sockets: Counter[object] = Counter()
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        rate = partial(Rate, clock=clock)

        def budget(what: str, allowance: Allowance, share: float = 1) -> list[Rate]:
            """A rate for each part of a cost."""
            return [rate(what, most * share, refill * share) for most, refill in zip(*allowance, strict=True)]

        self.budgets = {
            purpose: budget("imports" if purpose == "importing" else "requests from this address", allowance)
            for purpose, allowance in ALLOWANCES.items()
        }
        self.shares = budget("commands", ALLOWANCES["playing"], SHARE_OF_A_PLAYER)
        self._rates: dict[Limit, Rate] = {}
        self._clock = clock

    def caller(self, purpose: Purpose, address: str, player: str | None = None) -> "Caller":
        return Caller(self, purpose, address, player)

    def allows(self, limit: Limit, client: str) -> bool:
        return not self.enabled or self._rate(limit).wait(client) <= 0

    def require(self, limit: Limit, client: str) -> None:
        if self.enabled:
            self._rate(limit).require(client)

    def spend(self, limit: Limit, client: str, amount: float = 1) -> None:
        if self.enabled:
            self._rate(limit).require(client)
            self._rate(limit).add(client, amount)

    def charge(self, limit: Limit, client: str, amount: float) -> None:
        """Counts what has been done already, without refusing."""
        if self.enabled:
            self._rate(limit).add(client, amount)

    @contextmanager
    def spend_if_refused(self, limit: Limit, client: str) -> Iterator[None]:
        """Counts the block against the limit only if it is refused, so that right answers are free."""
        self.require(limit, client)
        try:
            yield
        except Refusal:
            self._rate(limit).add(client)
            raise

    async def delay(self, limit: Limit, client: str) -> None:
        if self.enabled:
            await self._rate(limit).delay(client)

    def one_at_a_time(self, key: object) -> AbstractAsyncContextManager[None]:
        return self._locks.setdefault(key, asyncio.Lock()) if self.enabled else nullcontext()

    @contextmanager
    def socket(self, key: object, most: int, whose: str) -> Iterator[None]:
        if self.enabled and self._sockets[key] >= most:
            raise Refusal("rate_limited", f"Too many open connections {whose}.", seconds=10)
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]

    def _rate(self, limit: Limit) -> Rate:
        if limit not in self._rates:
            self._rates[limit] = Rate(*limit, self._clock)
        return self._rates[limit]


class Caller(NamedTuple):
    """A caller, and the budget that pays for what they are doing."""

    limits: Limits
    purpose: Purpose
    address: str
    player: str | None

    def spend(self, cost: Cost) -> None:
        self.require(cost)
        self.charge(cost)

    def require(self, cost: Cost) -> None:
        """Refuses if the budget of processor time or network is used up, or of storage if that is needed."""
        if self.limits.enabled:
            for (processor, storage, network), client in self._budgets():
                processor.require(client)
                network.require(client)
                if cost.stored:
                    storage.require(client)

    def charge(self, cost: Cost) -> None:
        """Charges without refusing, for a cost that is known only afterwards. It delays the next request."""
        if self.limits.enabled:
            for rates, client in self._budgets():
                for rate, amount in zip(rates, cost, strict=True):
                    if amount:
                        rate.add(client, amount)

    def charge_for_refusal(self, refusal: Refusal) -> None:
        """Charges extra for an unknown table code, so that codes cannot be guessed quickly."""
        if refusal.problem.reason == "no_such_table":
            self.charge(UNKNOWN_CODE)

    async def delay_refusal(self) -> None:
        """Delays frequent refusals. They cost something too, and a client may retry as soon as it has one."""
        await self.limits.delay(_REFUSALS, f"{self.purpose} {self.address}")

    def long_work_lock(self) -> AbstractAsyncContextManager[None]:
        """Allows an address one long request at a time, so that others never queue behind several."""
        return self.limits.one_at_a_time((self.purpose, self.address))

    def spectator_lock(self, code: str) -> AbstractAsyncContextManager[None]:
        """Lets one spectator at a time use a table, so that a move never queues behind several."""
        return nullcontext() if self.purpose == "playing" else self.limits.one_at_a_time(code)

    def socket(self) -> AbstractContextManager[None]:
        """Counts a socket against the address while it is open."""
        return self.limits.socket((self.purpose, self.address), MOST_SOCKETS, "from this address")

    def _budgets(self) -> list[tuple[list[Rate], str]]:
        budgets = [(self.limits.budgets[self.purpose], self.address)]
        if self.purpose == "playing" and self.player:
            budgets.append((self.limits.shares, self.player))
        return budgets
