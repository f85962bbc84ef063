"""Knows whose devices have a socket open, on every node. It tells them of changes, or closes them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.accounts.people import PlayerId, banned, signed_out
from app.accounts.players import Bearer, Players
from app.cluster.peers import Peers
from app.engine import Tagged
from app.http.connection import Connection
from app.http.frames import frame

_KEY = "online "


class AccountChanged(Tagged, frozen=True):
    """The player's name, account or devices are worth fetching again."""


class _Change(NamedTuple):
    player: PlayerId
    signed_out: list[str]
    """The hashes of the tokens that were deleted."""
    is_banned: bool


class _News(NamedTuple):
    players: list[PlayerId]
    frame: str


def device_id(token_hash: str) -> str:
    return token_hash[:16]


class Online:
    def __init__(self, players: Players, peers: Peers) -> None:
        self._players = players
        self._peers = peers
        self._sockets: dict[PlayerId, dict[Connection, Bearer]] = {}
        self._tell_peers = peers.topic("accounts", _Change, self._apply)
        self._send_to_peers = peers.topic("news", _News, self._send)
        peers.after_gap(self._check_all)

    @contextmanager
    def connected(self, bearer: Bearer | None, connection: Connection) -> Iterator[None]:
        if bearer is None:
            yield
            return
        self._sockets.setdefault(bearer.id, {})[connection] = bearer
        self._share(bearer.id)
        try:
            yield
        finally:
            del self._sockets[bearer.id][connection]
            if not self._sockets[bearer.id]:
                del self._sockets[bearer.id]
            self._share(bearer.id)

    def players(self) -> set[PlayerId]:
        elsewhere = (key.removeprefix(_KEY) for key in self._peers.keys_of_others() if key.startswith(_KEY))
        return {*self._sockets, *elsewhere}

    def devices(self, player: PlayerId) -> set[str]:
        """The ids of the player's devices that are connected."""
        return self._devices_here(player).union(*self._peers.shared_by_others(_KEY + player, set[str]))

    def changed(self, player: PlayerId, signed_out: Collection[str] = (), *, is_banned: bool = False) -> None:
        """Call it after the commit. `signed_out` has the hashes of the tokens that it deleted."""
        change = _Change(player, list(signed_out), is_banned)
        self._apply(change)
        self._tell_peers(change)

    def tell(self, players: Collection[PlayerId], news: Tagged) -> None:
        """Sends a frame on every socket of these players."""
        message = _News(list(players), frame(news))
        self._send(message)
        self._send_to_peers(message)

    def _send(self, news: _News) -> None:
        for player in news.players:
            for connection in self._sockets.get(player, ()):
                connection.send_news(news.frame)

    def _apply(self, change: _Change) -> None:
        for connection, bearer in self._sockets.get(change.player, {}).items():
            if bearer.token_hash in change.signed_out:
                connection.interrupt(signed_out())
            elif change.is_banned:
                connection.interrupt(banned(bearer.id, bearer.name))
            else:
                connection.send_news(frame(AccountChanged()))

    def _devices_here(self, player: PlayerId) -> set[str]:
        return {device_id(bearer.token_hash) for bearer in self._sockets.get(player, {}).values()}

    def _share(self, player: PlayerId) -> None:
        self._peers.share(_KEY + player, tuple(self._devices_here(player)) or None)

    async def _check_all(self) -> None:
        connected = [bearer for sockets in self._sockets.values() for bearer in sockets.values()]
        stored = await self._players.bearers({bearer.token_hash for bearer in connected})
        for bearer in connected:
            if bearer.token_hash not in stored:
                self._apply(_Change(bearer.id, [bearer.token_hash], is_banned=False))
            elif stored[bearer.token_hash].is_banned:
                self._apply(_Change(bearer.id, [], is_banned=True))
