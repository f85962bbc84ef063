"""Closes a device's sockets, on every node, when it is signed out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from app.accounts.players import Bearer, Players
from app.cluster.peers import Peers


class SignIns:
    def __init__(self, players: Players, peers: Peers) -> None:
        self._players = players
        self._sockets: dict[str | None, list[Callable[[], None]]] = {}
        self._tell_peers = peers.topic("signed_out", str, self._close_sockets)
        peers.after_gap(self._check_tokens)

    @contextmanager
    def guard(self, bearer: Bearer | None, on_revoked: Callable[[], None]) -> Iterator[None]:
        """Calls `on_revoked` if the bearer's token is revoked during the block."""
        token_hash = bearer.token_hash if bearer else None
        self._sockets.setdefault(token_hash, []).append(on_revoked)
        try:
            yield
        finally:
            self._sockets[token_hash].remove(on_revoked)
            if not self._sockets[token_hash]:
                del self._sockets[token_hash]

    def revoked(self, token_hashes: Iterable[str]) -> None:
        """Closes the sockets of tokens that have just been deleted from the database, on every node."""
        for token_hash in token_hashes:
            self._close_sockets(token_hash)
            self._tell_peers(token_hash)

    def _close_sockets(self, token_hash: str) -> None:
        for on_revoked in self._sockets.get(token_hash, ()):
            on_revoked()

    async def _check_tokens(self) -> None:
        in_use = {token_hash for token_hash in self._sockets if token_hash}
        for token_hash in in_use - await self._players.existing_tokens(in_use):
            self._close_sockets(token_hash)
