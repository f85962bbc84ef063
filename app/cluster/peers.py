"""What the nodes on one database tell each other. None of them leads, and none owns a table."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

import msgspec
from msgspec import Struct

from app.cluster.bus import SECONDS_BETWEEN_SIGNS_OF_LIFE, Bus
from app.db.database import Database
from app.tables.model.table import PlayerId
from app.tables.runtime.messages import Presence

_SECONDS_UNTIL_LOST = 5 * SECONDS_BETWEEN_SIGNS_OF_LIFE


class Bulletin(Struct, omit_defaults=True):
    """What has happened at a node since its last one. Nodes of a newer release may add fields."""

    versions: dict[str, int] = {}
    """The tables that it committed to."""
    open_list: bool = False
    lists_of: set[PlayerId] = set()
    renamed: set[PlayerId] = set()
    signed_out: set[str] = set()
    seen: set[tuple[PlayerId, str, int]] = set()
    """Who has looked at which table, up to which version."""
    presence: dict[str, Presence | None] = {}
    all_presence: bool = False
    """`presence` is complete, and not only what has changed."""
    wants_all: bool = False
    leaving: bool = False


class Reader(Protocol):
    def read(self, bulletin: Bulletin) -> None: ...

    def presence_changed(self, codes: Iterable[str]) -> None: ...

    def may_have_missed(self) -> None: ...

    def all_presence(self) -> dict[str, Presence | None]: ...


@dataclass(slots=True)
class _Peer:
    heard_at: float = 0
    presence: dict[str, Presence] = field(default_factory=dict)


class Peers:
    """False while there are none, and then nothing needs telling."""

    def __init__(self, database: Database, reader: Reader) -> None:
        self._reader = reader
        self._bus = None if database.is_sqlite else Bus(database, self)
        self._peers: dict[str, _Peer] = {}
        self._next = Bulletin()
        self._leaving = False
        self._has_connected = False

    def __bool__(self) -> bool:
        return bool(self._peers)

    async def run(self) -> None:
        if self._bus:
            await self._bus.run(lambda: self._leaving)

    def leave(self) -> None:
        self._leaving = True
        self._wake()

    def tell(self, write: Callable[[Bulletin], object]) -> None:
        """Add to the next bulletin, which goes out as soon as the last one has."""
        if self._peers:
            write(self._next)
            self._wake()

    def presence_at(self, code: str) -> list[Presence]:
        return [peer.presence[code] for peer in self._peers.values() if code in peer.presence]

    def share_presence(self, code: str, presence: Presence | None) -> None:
        self.tell(lambda bulletin: bulletin.presence.update({code: presence}))

    def forget_the_silent(self) -> None:
        cutoff = time.monotonic() - _SECONDS_UNTIL_LOST
        for node in [node for node, peer in self._peers.items() if peer.heard_at < cutoff]:
            self._reader.presence_changed(self._peers.pop(node).presence)

    def connected(self) -> None:
        self._next.all_presence = self._next.wants_all = True
        if self._has_connected:
            self._reader.may_have_missed()
        self._has_connected = True

    def outgoing(self) -> bytes:
        bulletin, self._next = self._next, Bulletin()
        bulletin.leaving = self._leaving
        if bulletin.all_presence:
            bulletin.presence = self._reader.all_presence()
        return msgspec.json.encode(bulletin)

    def received(self, node: str, message: bytes) -> None:
        bulletin = msgspec.json.decode(message, type=Bulletin)
        is_new = node not in self._peers
        if is_new or bulletin.wants_all:
            # It has just come, or one of us was cut off: what was said meanwhile is lost.
            self._next.all_presence = True
            self._next.wants_all |= not bulletin.all_presence
            self._wake()
            self._reader.may_have_missed()
        peer = self._peers.setdefault(node, _Peer())
        peer.heard_at = time.monotonic()
        changed = set(bulletin.presence)
        if bulletin.all_presence or bulletin.leaving:
            changed |= peer.presence.keys()
            peer.presence.clear()
        for code, presence in bulletin.presence.items():
            if presence:
                peer.presence[code] = presence
            else:
                peer.presence.pop(code, None)
        if bulletin.leaving:
            del self._peers[node]
        self._reader.presence_changed(changed)
        self._reader.read(bulletin)

    def _wake(self) -> None:
        if self._bus:
            self._bus.wake()
