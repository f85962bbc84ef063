"""Limits wrong passwords by address and by login, so that a stranger's guesses never lock the owner out.

Once a login has had too many, only an address that has hardly guessed at it may try. The limits treat a login
that does not exist like any other.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.accounts.tokens import hash_of
from app.http.limits.budgets import Limit, Limits
from app.refusal import Refusal
from app.text import comparison_key

_BY_ADDRESS = Limit("wrong passwords from this address", 30, 1 / 30)
_BY_LOGIN = Limit("wrong passwords for this login", 10, 1 / 120)
_BY_BOTH = Limit("wrong passwords for this login", 3, 1 / 1200)


@asynccontextmanager
async def guessing(limits: Limits, login: str, address: str) -> AsyncIterator[None]:
    """Refuses a guess that is over the limits, and counts it if the block finds it wrong."""
    key = hash_of(comparison_key(login))
    counts = {_BY_ADDRESS: address, _BY_LOGIN: key, _BY_BOTH: f"{key} {address}"}
    # Guesses that are sent together would otherwise all pass before the first is counted.
    async with limits.one_at_a_time(("password", address)):
        limits.require(_BY_ADDRESS, address)
        if not limits.allows(_BY_BOTH, counts[_BY_BOTH]):
            limits.require(_BY_LOGIN, key)
        try:
            yield
        except Refusal as refusal:
            if refusal.problem.reason == "wrong_password":
                for limit, client in counts.items():
                    if limits.allows(limit, client):
                        limits.spend(limit, client)
            raise
