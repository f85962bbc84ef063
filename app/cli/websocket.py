"""uvicorn's WebSocket protocol, adjusted for thousands of sockets that carry small frames.

Only speed and memory depend on it, so the app also runs on a plain uvicorn.
"""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_MOST_BUFFERED = 16 * 1024


class WebSocketProtocol(WebSocketsSansIOProtocol):
    _heard_at = 0.0

    def start_keepalive(self) -> None:
        """uvicorn calls this once the handshake is over, but would keep its 7 KB until the socket closes."""
        del self.request, self.response
        self.transport = cast(asyncio.Transport, _BufferedTransport(self.transport, self.loop))
        super().start_keepalive()

    def send_receive_event_to_app(self) -> None:
        """Stops reading only if a message is waiting already. uvicorn would after each, at a system call."""
        self._heard_at = self.loop.time()
        goes_on_reading = not self.read_paused and self.queue.empty()
        self.read_paused |= goes_on_reading  # uvicorn takes this to mean that it need not pause.
        super().send_receive_event_to_app()
        self.read_paused &= not goes_on_reading

    def send_keepalive_ping(self) -> None:
        """Pings only a client that has been silent for the whole interval."""
        assert self.ping_interval is not None
        if (later := self._heard_at + self.ping_interval - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(later, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()


class _BufferedTransport:
    """Joins the writes of one turn of the event loop, so that a patch and its `ack` share a system call."""

    __slots__ = ("_buffer", "_loop", "_transport")

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._buffer = b""

    def write(self, data: bytes) -> None:
        if not self._buffer:
            self._loop.call_soon(self._flush)
        self._buffer += data
        if len(self._buffer) > _MOST_BUFFERED:
            self._flush()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _flush(self) -> None:
        data, self._buffer = self._buffer, b""
        if data and not self._transport.is_closing():
            self._transport.write(data)
