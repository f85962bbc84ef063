"""How much one client may ask. The figures lie above what a club of 30 behind one address needs.

An address has a budget for each purpose, so that watching never uses up what playing needs. Everything that
it asks for is charged to one of them at its cost, under whatever name.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Literal, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from app.http.limits.costs import MISS, Cost
from app.http.limits.rates import Clock, Rate
from app.records.bounds import LARGEST_RECORD
from app.refusal import Refusal
from app.tables.model.table import PlayerId, Table

Purpose: TypeAlias = Literal["playing", "watching", "browsing", "importing"]

LARGEST_MESSAGE = 64 * 1024
MOST_SOCKETS = 200
"""Of one address, for each purpose."""
MOST_SOCKETS_FOR_A_SEAT = 12
MOST_SPECTATORS = 300
"""Sockets at one table."""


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
"""Of the address's allowance for playing, so that one runaway program leaves room for the household."""


def too_large() -> Refusal:
    return Refusal("too_large", f"A request or frame can be up to {LARGEST_MESSAGE // 1024} KiB.")


def record_too_large() -> Refusal:
    most = LARGEST_RECORD // 1024**2
    return Refusal("too_large", f"A record can be up to {most} MiB.", "record_too_large", most=most)


def purpose_at(table: Table, player: PlayerId | None) -> Purpose:
    """Someone who may take a seat back counts as playing."""
    return "playing" if table.seat_of(player) is not None or player in table.members else "watching"


class Limits:
    def __init__(self, *, enabled: bool, clock: Clock = time.monotonic) -> None:
        self.enabled = enabled
        self._sockets: Counter[object] = Counter()
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        rate = partial(Rate, clock=clock)

        def budget(what: str, allowance: Allowance, share: float = 1) -> list[Rate]:
            """A rate for each part of a cost."""
            return [rate(what, most * share, pace * share) for most, pace in zip(*allowance, strict=True)]

        self.budgets = {
            purpose: budget("imports" if purpose == "importing" else "requests from this address", allowance)
            for purpose, allowance in ALLOWANCES.items()
        }
        self.shares = budget("commands", ALLOWANCES["playing"], SHARE_OF_A_PLAYER)
        # By address: work for the pool of bots, and things that should be few whatever they cost.
        self.bots = rate("bots", 300, 0.2)
        self.hints_by_address = rate("hints from this address", 150, 2)
        self.reviews = rate("new reviews", 40, 1 / 30)
        self.sign_ins = rate("sign-ins from this address", 100, 0.2)
        self.passphrases = rate("tries at the passphrase", 20, 1 / 30)
        self.tables = rate("new tables", 100, 0.1)
        # By player.
        self.renames = rate("changes of name", 10, 0.1)
        self.subscriptions = rate("subscriptions", 60, 0.2)
        self.hints = rate("hints", 30, 1 / 3)
        self.chat = rate("messages", 20, 0.5)
        # By table. Its players are sent a frame for each.
        self.spectators = rate("spectators' messages and arrivals at this table", 300, 5)
        # By address, and only ever delayed.
        self.refusals = rate("refusals", 100, 10)
        self.list_notices = rate("notices", 200, 4)
        self.review_polls = rate("polls", 100, 4)

    def account(self, purpose: Purpose, address: str, player: PlayerId | None = None) -> "Account":
        return Account(self, purpose, address, player)

    def spend(self, rate: Rate, client: str, amount: float = 1) -> None:
        if self.enabled:
            rate.require(client)
            rate.add(client, amount)

    @contextmanager
    def spend_if_refused(self, rate: Rate, client: str) -> Iterator[None]:
        """Limits wrong guesses, however many people give the right answer."""
        self.spend(rate, client, 0)
        try:
            yield
        except Refusal:
            rate.add(client)
            raise

    def note(self, refusal: Refusal, address: str) -> None:
        """Charges extra for an unknown table code, so that codes cannot be guessed quickly."""
        if refusal.problem.reason == "no_such_table":
            self.account("watching", address).owe(MISS)

    async def delay(self, rate: Rate, client: str) -> None:
        if self.enabled:
            await rate.delay(client)

    def one_at_a_time(self, key: object) -> AbstractAsyncContextManager[None]:
        return self._queues.setdefault(key, asyncio.Lock()) if self.enabled else nullcontext()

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


class Account(NamedTuple):
    """A caller, and the budget that pays for what they are doing."""

    limits: Limits
    purpose: Purpose
    address: str
    player: PlayerId | None

    def spend(self, cost: Cost) -> None:
        self.require(cost)
        self.owe(cost)

    def require(self, cost: Cost) -> None:
        """Refuses if something that the cost needs is used up. Every request needs an answer sent."""
        if self.limits.enabled:
            for (processor, storage, network), client in self._budgets():
                processor.require(client)
                network.require(client)
                if cost.stored:
                    storage.require(client)

    def owe(self, cost: Cost) -> None:
        """For what is known only afterwards. The next request waits for it."""
        if self.limits.enabled:
            for rates, client in self._budgets():
                for rate, amount in zip(rates, cost, strict=True):
                    if amount:
                        rate.add(client, amount)

    async def delay_refusal(self) -> None:
        """A refusal costs something too, and a client may ask again as soon as it has one."""
        await self.limits.delay(self.limits.refusals, f"{self.purpose} {self.address}")

    def in_turn(self) -> AbstractAsyncContextManager[None]:
        """For long work: an address has one piece under way, so others never queue behind more."""
        return self.limits.one_at_a_time((self.purpose, self.address))

    def in_turn_at(self, code: str) -> AbstractAsyncContextManager[None]:
        """A table does one thing at a time. Its spectators queue here, so only one is ever before a move."""
        return nullcontext() if self.purpose == "playing" else self.limits.one_at_a_time(code)

    @contextmanager
    def socket(self, code: str | None = None) -> Iterator[None]:
        """Counts a socket of the lists, or of the table with that code, while it is open."""
        count = self.limits.socket
        if code is None:
            at_the_table: AbstractContextManager[None] = nullcontext()
        elif self.purpose == "playing":
            at_the_table = count((code, self.player), MOST_SOCKETS_FOR_A_SEAT, "for this seat")
        else:
            at_the_table = count(code, MOST_SPECTATORS, "of spectators at this table")
        with count((self.purpose, self.address), MOST_SOCKETS, "from this address"), at_the_table:
            yield

    def _budgets(self) -> list[tuple[list[Rate], str]]:
        budgets = [(self.limits.budgets[self.purpose], self.address)]
        if self.purpose == "playing" and self.player:
            budgets.append((self.limits.shares, self.player))
        return budgets
