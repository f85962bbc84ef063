"""Lets a socket hear that its device was signed out."""

import asyncio
from collections.abc import Iterable
from weakref import WeakValueDictionary

from app.store.players import Bearer
from app.tables.refusal import Refusal


class SignIns:
    def __init__(self) -> None:
        self._revoked: WeakValueDictionary[str | None, asyncio.Event] = WeakValueDictionary()

    async def guard(self, bearer: Bearer | None) -> None:
        """Raises `Refusal` once the bearer's token is revoked. For a guest it waits for ever."""
        revoked = self._revoked.setdefault(bearer.token_hash if bearer else None, asyncio.Event())
        await revoked.wait()
        raise Refusal("unauthenticated", "This device was signed out.", "signed_out")

    def revoke(self, token_hashes: Iterable[str]) -> None:
        for token_hash in token_hashes:
            if revoked := self._revoked.get(token_hash):
                revoked.set()
