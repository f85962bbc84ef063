"""Messages between the nodes that share a PostgreSQL, over LISTEN and NOTIFY.

A message may be lost: whatever it says can also be found in the database, or is said again.
They are encrypted, since they hold secret moves, and any user of the database may listen and notify.
"""

import asyncio
import base64
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from app.db.database import Database
from app.db.errors import BROKEN_CONNECTION, cause_of

log = logging.getLogger(__name__)

_CHANNEL = "ludi"
_LONGEST_PIECE = 7900
"""PostgreSQL allows a notice 8,000 bytes."""
_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', piece) FROM unnest($1::text[]) AS piece"
_NONCE_BYTES = 12
_SECONDS_TO_ANSWER = 3
_SECONDS_TO_RECONNECT = 0.5
SECONDS_BETWEEN_HEARTBEATS = 1


class Subscriber(Protocol):
    def connected(self) -> None:
        """Called on connecting, and again after each break, in which messages were lost both ways."""

    def received(self, node: str, message: bytes) -> None: ...

    def outgoing(self) -> bytes:
        """The next message to send. It is asked for after `wake`, and each second as a heartbeat."""


class Bus:
    def __init__(self, database: Database, key: bytes, subscriber: Subscriber) -> None:
        self._database = database
        self._cipher = AESGCM(key)
        self._subscriber = subscriber
        self._node = secrets.token_hex(6)
        self._woken = asyncio.Event()
        self._pieces: list[str] = []

    def wake(self) -> None:
        self._woken.set()

    async def run(self, should_stop: Callable[[], bool]) -> None:
        """Stays connected until woken with `should_stop` true, and then sends a last message."""
        was_connected = True
        while not should_stop():
            try:
                # One from the pool would stop listening when it went back.
                connection = await self._database.connect_unpooled(_SECONDS_TO_ANSWER)
                try:
                    was_connected = True
                    await self._exchange(connection, should_stop)
                finally:
                    connection.terminate()
            except BROKEN_CONNECTION as error:
                if was_connected:
                    log.warning("The link to other nodes is down: %s", cause_of(error))
                was_connected = False
                await asyncio.sleep(_SECONDS_TO_RECONNECT)

    async def _exchange(self, connection: Any, should_stop: Callable[[], bool]) -> None:
        connection.add_termination_listener(lambda _: self.wake())
        await asyncio.wait_for(connection.add_listener(_CHANNEL, self._on_notice), _SECONDS_TO_ANSWER)
        self._pieces.clear()
        self._subscriber.connected()
        while True:
            self._woken.clear()
            is_last = should_stop()
            await connection.execute(
                _NOTIFY, self._split(self._subscriber.outgoing()), timeout=_SECONDS_TO_ANSWER
            )
            if is_last:
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_HEARTBEATS):
                    await self._woken.wait()

    def _split(self, message: bytes) -> list[str]:
        """The notices of one transaction arrive together and in order. Each says how many follow it."""
        nonce = secrets.token_bytes(_NONCE_BYTES)
        text = base64.b64encode(nonce + self._cipher.encrypt(nonce, message, self._node.encode())).decode()
        pieces = [text[first : first + _LONGEST_PIECE] for first in range(0, len(text), _LONGEST_PIECE)]
        return [f"{self._node} {len(pieces) - number} {piece}" for number, piece in enumerate(pieces, 1)]

    def _on_notice(self, _connection: object, _process: int, _channel: str, notice: str) -> None:
        try:
            node, following, piece = notice.split(" ")
            if node == self._node:
                return
            self._pieces.append(piece)
            if following == "0":
                text, self._pieces = "".join(self._pieces), []
                data = base64.b64decode(text)
                message = self._cipher.decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], node.encode())
                self._subscriber.received(node, message)
        except (ValueError, InvalidTag) as error:
            log.warning("A notice from another node cannot be read: %s", type(error).__name__)
