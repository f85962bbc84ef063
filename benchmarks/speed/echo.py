"""The limit: uvicorn passing each frame on to four sockets, with no framework, rules or database."""

import itertools
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.types import Receive, Scope, Send

from benchmarks.speed.processes import LOOPBACK, Program, free_port, reached, running
from benchmarks.speed.table import MOVES_IN_A_GAME, SEATS, Table

_FRAME = b"x" * 500
_rooms: defaultdict[str, list[Send]] = defaultdict(list)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})
        return
    await receive()
    await send({"type": "websocket.accept"})
    room = _rooms[scope["path"]]
    room.append(send)
    await send({"type": "websocket.send", "text": "welcome"})
    while text := (await receive()).get("text"):
        for viewer in room:
            await viewer({"type": "websocket.send", "text": text})
    room.remove(send)


class EchoTable(Table):
    _moves = 0

    @property
    def over(self) -> bool:
        # A move is so quick that a round of ordinary games would be over before it could be timed.
        return self._moves == 10 * MOVES_IN_A_GAME

    async def move(self) -> None:
        told = self.expect(*SEATS)
        self.send(self._moves % len(SEATS), _FRAME)
        await told
        self._moves += 1

    def receive(self, seat: int, frame: bytes) -> None:
        self.heard(seat)


class Echo:
    database = None

    def __init__(self, server: Program, port: int) -> None:
        self.server = server
        self._port = port
        self._numbers = itertools.count()

    async def seat(self) -> EchoTable:
        table, room = EchoTable(), f"/{next(self._numbers)}"
        for seat in SEATS:
            await table.connect(seat, self._port, room)
        return table


@asynccontextmanager
async def echo() -> AsyncIterator[Echo]:
    port = free_port()
    options = ["--host", LOOPBACK, "--port", str(port), "--lifespan", "off", "--log-level", "warning"]
    with running([sys.executable, "-m", "uvicorn", f"{__name__}:application", *options]) as server:
        async with reached(server, port, "/"):
            yield Echo(server, port)
