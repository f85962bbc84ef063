"""How much one client may ask. The figures lie well above what a household of players needs."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from app.tables.records.bounds import LARGEST_RECORD
from app.tables.refusal import Refusal

LARGEST_MESSAGE = 64 * 1024
MOST_SOCKETS = 200
# In requests.
COST_OF_A_STATE = 5
COST_OF_A_PAST_STATE = 10
COST_OF_A_REPLAY = 100
COST_OF_A_MISS = 100


def too_large() -> Refusal:
    return Refusal("too_large", f"A request or frame can be up to {LARGEST_MESSAGE // 1024} KiB.")


def record_too_large() -> Refusal:
    most = LARGEST_RECORD // 1024**2
    return Refusal("too_large", f"A record can be up to {most} MiB.", "record_too_large", most=most)


class Rate:
    """Allows each client a burst, and after it so many a second."""

    def __init__(
        self, what: str, *, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what = what
        self._interval = 1 / per_second
        self._credit = (burst - 1) * self._interval
        self._clock = clock
        self._rested_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, client: str, cost: int = 1) -> None:
        """Whoever has anything left may spend more than that, and waits the longer for it."""
        now = self._clock()
        while self._rested_at and next(iter(self._rested_at.values())) <= now:
            self._rested_at.popitem(last=False)
        rested_at = max(self._rested_at.get(client, now), now)
        if (wait := round(rested_at - now - self._credit, 6)) > 0:
            seconds = math.ceil(wait)
            raise Refusal(
                "rate_limited", f"Too many {self._what}. Try again in {seconds} s.", seconds=seconds
            )
        self._rested_at[client] = rested_at + cost * self._interval
        self._rested_at.move_to_end(client)


class Limits:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._sockets: Counter[str] = Counter()
        self.requests = Rate("requests from this address", burst=6000, per_second=300)
        self.bots = Rate("bots", burst=200, per_second=0.2)
        self.sign_ins = Rate("sign-ins from this address", burst=60, per_second=0.2)
        self.passphrases = Rate("tries at the passphrase", burst=20, per_second=1 / 30)
        self.tables = Rate("new tables", burst=60, per_second=0.1)
        self.imports = Rate("imports", burst=20, per_second=1 / 60)
        self.exports = Rate("exports", burst=60, per_second=0.5)
        self.reviews = Rate("new reviews", burst=20, per_second=1 / 60)
        self.renames = Rate("changes of name", burst=10, per_second=0.1)
        self.subscriptions = Rate("subscriptions", burst=60, per_second=0.2)
        self.hints = Rate("hints", burst=30, per_second=1 / 3)
        self.hints_by_address = Rate("hints from this address", burst=90, per_second=1)
        self.commands = Rate("commands", burst=200, per_second=30)
        self.chat = Rate("messages", burst=20, per_second=0.5)

    def spend(self, rate: Rate, client: str, cost: int = 1) -> None:
        if self._enabled:
            rate.spend(client, cost)

    def note(self, refusal: Refusal, address: str) -> None:
        """Guessing at codes is slow work."""
        if refusal.problem.reason == "no_such_table":
            with suppress(Refusal):
                self.spend(self.requests, address, COST_OF_A_MISS)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._enabled and self._sockets[address] >= MOST_SOCKETS:
            raise Refusal("rate_limited", "Too many open connections from this address.", seconds=10)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
