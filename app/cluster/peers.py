"""Publish and subscribe between the nodes on one database. None of them leads, and none owns a table.

Messages may be lost. A subscriber that must not miss one also registers, with `after_gap`, a way to read the
same from the database.
"""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from app.cluster.bus import SECONDS_BETWEEN_HEARTBEATS, Bus
from app.db.database import Database
from app.db.keys import Keys

Item = TypeVar("Item")

_SECONDS_UNTIL_LOST = 5 * SECONDS_BETWEEN_HEARTBEATS
_SECONDS_TO_GATHER = 0.2
"""How long an item that can wait is kept back, so that many share one message."""


class _Message(Struct, Generic[Item], omit_defaults=True):
    """What has happened at a node since its last message."""

    topics: dict[str, Item] = {}
    shared: dict[str, Any] = {}
    """The shared values that have changed. None stands for one that is gone."""
    is_complete: bool = False
    """`shared` has all of the node's values, and not only those that have changed."""
    wants_all: bool = False
    is_leaving: bool = False


@dataclass(slots=True)
class _Peer:
    heard_at: float = 0
    shared: dict[str, Any] = field(default_factory=dict)


class Peers:
    """The other nodes. Whatever happens while one message is being sent goes out together in the next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bus: Bus | None = None
        self._peers: dict[str, _Peer] = {}
        self._readers: dict[str, Callable[[Raw], None]] = {}
        self._shared: dict[str, Any] = {}
        self._on_shared: list[Callable[[Collection[str]], None]] = []
        self._after_gap: list[Callable[[], Awaitable[None]]] = []
        self._next = _Message[list[Any]](defaultdict(list))
        self._gathering: asyncio.TimerHandle | None = None
        self._is_leaving = self._has_connected = self._has_gap = False

    @property
    def exist(self) -> bool:
        return bool(self._peers)

    def topic(
        self, name: str, shape: type[Item], on_item: Callable[[Item], None], *, can_wait: bool = False
    ) -> Callable[[Item], None]:
        """Subscribes to the other nodes' items on a topic. Gives the function that publishes this node's."""
        decode = msgspec.json.Decoder(list[shape]).decode  # type: ignore[valid-type]

        def read(items: Raw) -> None:
            for item in decode(items):
                on_item(item)

        def publish(item: Item) -> None:
            if self._peers:
                self._next.topics[name].append(item)
                if not can_wait:
                    self._wake()
                elif self._gathering is None:
                    self._gathering = asyncio.get_running_loop().call_later(_SECONDS_TO_GATHER, self._wake)

        self._readers[name] = read
        return publish

    def share(self, key: str, value: object) -> None:
        """Sets this node's value for a key, or with None removes it. It lasts only while this node does."""
        if value is None:
            self._shared.pop(key, None)
        else:
            self._shared[key] = value
        if self._peers:
            self._next.shared[key] = value
            self._wake()

    def is_shared_by_others(self, key: str) -> bool:
        return bool(self._peers) and any(key in peer.shared for peer in self._peers.values())

    def keys_of_others(self) -> set[str]:
        return {key for peer in self._peers.values() for key in peer.shared}

    def shared_by_others(self, key: str, shape: type[Item]) -> list[Item]:
        return [
            msgspec.convert(peer.shared[key], shape) for peer in self._peers.values() if key in peer.shared
        ]

    def on_shared(self, listener: Callable[[Collection[str]], None]) -> None:
        """The listener is given the keys whose values have changed at other nodes."""
        self._on_shared.append(listener)

    def after_gap(self, catch_up: Callable[[], Awaitable[None]]) -> None:
        """`catch_up` is run whenever messages may have been lost, and again until it succeeds."""
        self._after_gap.append(catch_up)

    async def prepare(self, keys: Keys) -> None:
        """Call it before `run`. SQLite has only one node."""
        if not self._database.is_sqlite:
            key = await keys.get_or_create("cluster", secrets.token_hex(32))
            self._bus = Bus(self._database, bytes.fromhex(key), self)

    async def run(self) -> None:
        if self._bus:
            await self._bus.run(lambda: self._is_leaving)

    def leave(self) -> None:
        self._is_leaving = True
        self._wake()

    async def check(self) -> None:
        """Forgets the nodes that have fallen silent, and makes up for lost messages."""
        cutoff = time.monotonic() - _SECONDS_UNTIL_LOST
        for node in [node for node, peer in self._peers.items() if peer.heard_at < cutoff]:
            self._shared_changed(self._peers.pop(node).shared)
        if self._has_gap:
            self._has_gap = False
            try:
                for catch_up in self._after_gap:
                    await catch_up()
            except BaseException:
                self._has_gap = True
                raise

    # The bus calls the next three.

    def connected(self) -> None:
        self._next.is_complete = self._next.wants_all = True
        self._has_gap |= self._has_connected
        self._has_connected = True

    def outgoing(self) -> bytes:
        message, self._next = self._next, _Message[list[Any]](defaultdict(list))
        if self._gathering:
            self._gathering.cancel()
            self._gathering = None
        message.is_leaving = self._is_leaving
        if message.is_complete:
            message.shared = self._shared
        return msgspec.json.encode(message)

    def received(self, node: str, text: bytes) -> None:
        message = msgspec.json.decode(text, type=_Message[Raw])
        if node not in self._peers or message.wants_all:
            # It has just come, or one of us was cut off: what was said meanwhile is lost.
            self._next.is_complete = self._has_gap = True
            self._next.wants_all |= not message.is_complete
            self._wake()
        peer = self._peers.setdefault(node, _Peer())
        peer.heard_at = time.monotonic()
        changed = set(message.shared)
        if message.is_complete or message.is_leaving:
            changed |= peer.shared.keys()
            peer.shared.clear()
        for key, value in message.shared.items():
            if value is None:
                peer.shared.pop(key, None)
            else:
                peer.shared[key] = value
        if message.is_leaving:
            del self._peers[node]
        self._shared_changed(changed)
        for name, items in message.topics.items():
            if name in self._readers:  # A node of a newer release may have more.
                self._readers[name](items)

    def _shared_changed(self, keys: Collection[str]) -> None:
        for listener in self._on_shared:
            listener(keys)

    def _wake(self) -> None:
        if self._bus:
            self._bus.wake()
