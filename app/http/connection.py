"""One WebSocket connection: its frames in and out, and the ways in which it ends."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from app.http.bodies import LARGEST_MESSAGE, too_large
from app.refusal import Refusal

_SECONDS_TO_CLOSE = 2


class Dropped(Exception):
    """The client is to connect again."""


class Stopping(Exception):
    """The server is. The client is to connect again, to another node or to this one when it is back."""


class Connection:
    """It is interrupted only while waiting for a frame, so a command that has come in is completed."""

    __slots__ = ("_interruption", "_socket", "_waiting")

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._interruption: Exception | None = None
        self._waiting: asyncio.Timeout | None = None

    def drop(self) -> None:
        self._interrupt(Dropped())

    def close_for_shutdown(self) -> None:
        self._interrupt(Stopping())

    def sign_out(self) -> None:
        self._interrupt(Refusal("unauthenticated", "This device was signed out.", "signed_out"))

    async def receive(self) -> str | bytes:
        if self._interruption:
            await asyncio.sleep(0)  # The answer to the last command is still to be sent.
            raise self._interruption
        try:
            async with asyncio.timeout(None) as self._waiting:
                message = await self._socket.receive()
        except TimeoutError:
            raise self._interruption or Dropped() from None
        finally:
            self._waiting = None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = message["bytes"] if message.get("text") is None else message["text"]
        if len(data.encode() if isinstance(data, str) else data) > LARGEST_MESSAGE:
            raise too_large()
        return data

    async def send(self, *frames: str) -> None:
        try:
            for text in frames:
                await self._socket.send({"type": "websocket.send", "text": text})
        except RuntimeError:
            # The server's word for a socket that closed after we last read from it.
            raise WebSocketDisconnect from None

    @contextmanager
    def sending(self, sender: Coroutine[Any, Any, None]) -> Iterator[None]:
        """Sends beside the block. If that fails, so does the block's next `receive`."""
        task = asyncio.create_task(sender)
        task.add_done_callback(self._sender_ended)
        try:
            yield
        finally:
            task.cancel()

    async def close(self, code: int, last_frame: str | None = None) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_CLOSE):
                if last_frame:
                    await self.send(last_frame)
                await self._socket.close(code)

    def _sender_ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._interrupt(error)

    def _interrupt(self, reason: Exception) -> None:
        if self._interruption is None:
            self._interruption = reason
            if self._waiting:
                self._waiting.reschedule(0)


class Connections:
    """All that are open."""

    def __init__(self) -> None:
        self._open: set[Connection] = set()
        self._none_left: asyncio.Event | None = None

    @property
    def count(self) -> int:
        return len(self._open)

    @contextmanager
    def open(self, socket: WebSocket) -> Iterator[Connection]:
        connection = Connection(socket)
        self._open.add(connection)
        if self._none_left:
            connection.close_for_shutdown()
        try:
            yield connection
        finally:
            self._open.remove(connection)
            if self._none_left and not self._open:
                self._none_left.set()

    async def close_for_shutdown(self, patience: float) -> None:
        """Returns once each has answered the command that it was busy with, and has closed."""
        self._none_left = asyncio.Event()
        for connection in self._open:
            connection.close_for_shutdown()
        if self._open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._none_left.wait(), patience)
