"""What the load generator needs of any server: tables of four sockets that move until their game is over."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Protocol

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.speed.processes import LOOPBACK, BenchmarkError, Program

SEATS = range(4)
MOVES_IN_A_GAME = 47
"""About the mean of random games of four-seat Caesar's Empire."""


class Table(ABC):
    """Sockets are read by callbacks, since a task for each would cost more than the server's own work."""

    def __init__(self) -> None:
        self._sockets: dict[int, WSTransport] = {}
        self._awaited: set[int] = set()
        self._heard: asyncio.Future[None] | None = None
        self._fault: str | None = None

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    async def move(self) -> None:
        """Make a move, and return once the last of the four viewers has it."""

    @abstractmethod
    def receive(self, seat: int, frame: bytes) -> None: ...

    @property
    def client_ports(self) -> list[int]:
        return [each.underlying_transport.get_extra_info("sockname")[1] for each in self._sockets.values()]

    async def connect(
        self, seat: int, port: int, path: str, headers: Mapping[str, str] | None = None
    ) -> None:
        """Returns once `receive` has called `heard` for the seat."""
        greeted = self.expect(seat)
        await ws_connect(
            lambda: _Listener(self, seat, self._sockets.__setitem__),
            f"ws://{LOOPBACK}:{port}{path}",
            extra_headers=headers,
            websocket_handshake_timeout=60,
            proxy=None,
        )
        await greeted

    def send(self, seat: int, frame: bytes) -> None:
        self._sockets[seat].send(WSMsgType.TEXT, frame)

    def expect(self, *seats: int) -> asyncio.Future[None]:
        if self._fault:
            raise BenchmarkError(self._fault)
        self._awaited = set(seats)
        self._heard = asyncio.get_running_loop().create_future()
        return self._heard

    def heard(self, seat: int) -> None:
        self._awaited.discard(seat)
        if not self._awaited and self._heard and not self._heard.done():
            self._heard.set_result(None)

    def fail(self, cause: str) -> None:
        self._fault = self._fault or cause
        if self._heard and not self._heard.done():
            self._heard.set_exception(BenchmarkError(self._fault))

    def require_connected(self) -> None:
        self.expect().cancel()

    def close(self) -> None:
        for socket in self._sockets.values():
            socket.send_close()
            socket.disconnect()


class Host(Protocol):
    """A running server."""

    @property
    def server(self) -> Program: ...

    @property
    def database(self) -> Program | None: ...

    async def seat(self) -> Table:
        """A game that has just begun, with its four players connected."""


class _Listener(WSListener):
    def __init__(self, table: Table, seat: int, register: Callable[[int, WSTransport], None]) -> None:
        self._table = table
        self._seat = seat
        self._register = register

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._register(self._seat, transport)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._table.receive(self._seat, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self._table.fail(f"The server closed a socket with code {frame.get_close_code()}.")

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._table.fail("A socket was cut off.")
