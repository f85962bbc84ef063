"""One WebSocket connection: its frames in and out, and the ways in which it ends."""

import asyncio
import time
import types
from collections import deque
from collections.abc import Awaitable, Coroutine, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from app.http.bodies import LARGEST_MESSAGE, too_large

MOST_UNSENT = 1024 * 1024
"""Characters that may wait for a client before it counts as too slow."""
_SECONDS_TO_CLOSE = 2
_RUSH_SOCKETS, _RUSH_SECONDS = 300, 10
_CLOSED = (WebSocketDisconnect, RuntimeError)
"""The second is the server's error for a socket that closed after we last read from it."""


class Dropped(Exception):
    """The server drops this connection, and the client should reconnect."""


class ServerStopping(Exception):
    """The server is shutting down. The client should reconnect, to another node or to this one later."""


class Connection:
    """An open socket. It is interrupted only while waiting for a frame, so a received command completes."""

    __slots__ = ("_backlog", "_held", "_interruption", "_receiver", "_socket")

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._interruption: Exception | None = None
        self._receiver: asyncio.Task[Any] | None = None
        """The task that is waiting for a frame."""
        self._backlog: _Backlog | None = None
        self._held: list[str] | None = []
        """News that waits for the socket's own first frame."""

    def drop(self) -> None:
        self.interrupt(Dropped())

    def close_for_shutdown(self) -> None:
        self.interrupt(ServerStopping())

    def interrupt(self, reason: Exception) -> None:
        """Makes `receive` raise this, now or when it is next called."""
        if self._interruption is None:
            self._interruption = reason
            if self._receiver:
                self._receiver.cancel()

    async def receive(self) -> str | bytes:
        if self._interruption:
            raise self._interruption
        self._receiver = receiver = asyncio.current_task()
        try:
            message = await self._socket.receive()
        except asyncio.CancelledError:
            if self._interruption and receiver and not receiver.uncancel():
                raise self._interruption from None
            raise
        finally:
            self._receiver = None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = message["bytes"] if message.get("text") is None else message["text"]
        if len(data.encode() if isinstance(data, str) else data) > LARGEST_MESSAGE:
            raise too_large()
        return data

    def send(self, frame: str) -> None:
        """Never waits, so that no table waits for a client."""
        self._write(frame)
        if self._held is not None:
            held, self._held = self._held, None
            for news in held:
                self._write(news)

    def send_news(self, frame: str) -> None:
        """For what is not the socket's own. A client may rely on what a socket's first frame is."""
        if self._held is None:
            self._write(frame)
        else:
            self._held.append(frame)

    def _write(self, frame: str) -> None:
        """Only a client that reads slowly gets a queue."""
        if self._backlog:
            if self._backlog.size > MOST_UNSENT:
                self.drop()
            else:
                self._backlog.add(frame)
            return
        # The server's `send` is a coroutine that ends in its first step, unless the socket's buffer is full.
        # Taking that step here saves a task for each socket. It is what Python 3.12 calls an eager start.
        sending = self._socket.send({"type": "websocket.send", "text": frame})
        try:
            awaited = sending.send(None)
        except StopIteration:
            pass
        except _CLOSED:
            self.interrupt(WebSocketDisconnect())
        else:
            self._backlog = _Backlog(asyncio.create_task(self._send_backlog(_resumed(sending, awaited))))

    async def close(self, code: int, last_frame: str | None = None) -> None:
        """A client that reads slowly gets a little time for what is queued."""
        if last_frame:
            self._write(last_frame)
        with suppress(*_CLOSED, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_CLOSE):
                if self._backlog:
                    await self._backlog.sender
                await self._socket.close(code)

    async def _send_backlog(self, begun: Awaitable[None]) -> None:
        """It ends with the socket at the latest."""
        assert self._backlog
        try:
            await begun
            while self._backlog.frames:
                await self._socket.send({"type": "websocket.send", "text": self._backlog.take()})
        except _CLOSED:
            self.interrupt(WebSocketDisconnect())
        finally:
            self._backlog = None


class _Backlog:
    """The frames that wait for a slow client, and the task that sends them."""

    def __init__(self, sender: asyncio.Task[None]) -> None:
        self.sender = sender
        self.frames: deque[str] = deque()
        self.size = 0

    def add(self, frame: str) -> None:
        self.frames.append(frame)
        self.size += len(frame)

    def take(self) -> str:
        self.size -= len(self.frames[0])
        return self.frames.popleft()


@types.coroutine
def _resumed(coroutine: Coroutine[Any, Any, None], awaited: Any) -> Generator[Any, Any, None]:
    """The rest of a coroutine whose first step has been taken, and has stopped to wait for `awaited`."""
    yield awaited
    yield from coroutine


class Connections:
    """The set of open connections."""

    def __init__(self) -> None:
        self.standing_news: str | None = None
        """A frame that every new connection is sent."""
        self._open: set[Connection] = set()
        self._all_closed: asyncio.Event | None = None
        self._opened_at: deque[float] = deque(maxlen=_RUSH_SOCKETS)

    @property
    def count(self) -> int:
        return len(self._open)

    @property
    def is_rush(self) -> bool:
        """Hundreds of sockets have just opened, as after a restart."""
        return len(self._opened_at) == _RUSH_SOCKETS and time.monotonic() - self._opened_at[0] < _RUSH_SECONDS

    def tell_all(self, frame: str) -> None:
        for connection in self._open:
            connection.send_news(frame)

    @contextmanager
    def open(self, socket: WebSocket) -> Iterator[Connection]:
        connection = Connection(socket)
        self._open.add(connection)
        self._opened_at.append(time.monotonic())
        if self.standing_news:
            connection.send_news(self.standing_news)
        if self._all_closed:
            connection.close_for_shutdown()
        try:
            yield connection
        finally:
            self._open.remove(connection)
            if self._all_closed and not self._open:
                self._all_closed.set()

    async def close_for_shutdown(self, seconds: float) -> None:
        """Closes each connection once it has answered its current command. Waits at most `seconds`."""
        self._all_closed = asyncio.Event()
        for connection in self._open:
            connection.close_for_shutdown()
        if self._open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_closed.wait(), seconds)
