"""Lets a socket hear that its device was signed out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from app.accounts.players import Bearer


class SignIns:
    def __init__(self) -> None:
        self._sockets: dict[str | None, list[Callable[[], None]]] = {}

    def in_use(self) -> list[str]:
        return [token_hash for token_hash in self._sockets if token_hash]

    @contextmanager
    def guard(self, bearer: Bearer | None, on_revoked: Callable[[], None]) -> Iterator[None]:
        token_hash = bearer.token_hash if bearer else None
        self._sockets.setdefault(token_hash, []).append(on_revoked)
        try:
            yield
        finally:
            self._sockets[token_hash].remove(on_revoked)
            if not self._sockets[token_hash]:
                del self._sockets[token_hash]

    def revoke(self, token_hashes: Iterable[str]) -> None:
        for token_hash in token_hashes:
            for on_revoked in self._sockets.get(token_hash, ()):
                on_revoked()
