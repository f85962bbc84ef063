"""`ludi serve`, and signed-in players who make random legal moves through its API."""

import itertools
import secrets
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import TypeAlias

import httpx
from msgspec import Raw, Struct
from msgspec.json import Decoder, decode, encode

from app.engine import Json
from app.tables.model.diff import patched
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.processes import Program, accepted, free_port, reached, running
from benchmarks.speed.table import SEATS, Table

Player: TypeAlias = dict[str, str]
"""The headers that carry a player's token."""
_USUAL_GAME = "caesars-empire"


# These name only what a move needs, so that the rest of a frame is skipped and not parsed.
class _You(Struct):
    actions: list[Json]


class _State(Struct):
    you: _You


class _Op(Struct):
    op: str
    path: str
    value: Raw = Raw(b"null")


class Message(Struct):
    type: str
    id: str | None = None
    code: str | None = None
    version: int = 0
    ops: tuple[_Op, ...] = ()
    state: _State | None = None
    busy: bool = False


read_message = Decoder(Message).decode
_read_you = Decoder(_You).decode


def actions_after(actions: list[Json], message: Message) -> list[Json]:
    """A seat's actions after a snapshot or a patch."""
    if message.state:
        return message.state.you.actions
    for op in message.ops:
        if op.path == "/you":
            actions = _read_you(op.value).actions
        elif (path := op.path.removeprefix("/you/actions")) != op.path:
            inner: Json = {"op": op.op, "path": path, "value": decode(op.value)}
            actions = patched(actions, [inner])
    return actions


class OurTable(Table):
    def __init__(self, host: "Ours", code: str, players: Sequence[Player], rng: Random) -> None:
        super().__init__()
        self.code = code
        self.players = players
        self.version = 0
        self.ports: Sequence[int] = [host.port] * len(SEATS)
        """The server to which each seat connects."""
        self._host = host
        self._rng = rng
        self._actions: list[list[Json]] = [[] for _ in SEATS]
        self._last_action: Json = None

    @property
    def over(self) -> bool:
        return not any(self._actions)

    async def attend(self, *seats: int) -> None:
        for seat in seats:
            await self.connect(seat, self.ports[seat], f"/api/v1/tables/{self.code}/ws", self.players[seat])

    async def command(self, seat: int, kind: str, **fields: Json) -> None:
        told = self.expect(*SEATS)
        self.send(seat, encode({"id": secrets.token_hex(8), "type": kind, **fields}))
        await told

    async def move(self) -> None:
        seat = next(seat for seat in SEATS if self._actions[seat])
        self._last_action = self._rng.choice(self._actions[seat])
        await self.command(seat, "act", action=self._last_action, seen=self.version)

    async def sizes(self) -> tuple[int, int]:
        """The bytes of the game's state, and of the last move."""
        seen = await self._host.call("GET", f"/tables/{self.code}")
        return len(encode(seen["state"]["game"])), len(encode(self._last_action))

    def receive(self, seat: int, frame: bytes) -> None:
        message = read_message(frame)
        if message.type in ("patch", "snapshot"):
            self.version, self._actions[seat] = message.version, actions_after(self._actions[seat], message)
            self.heard(seat)
        elif message.type == "error":
            self.fail(f"The server refused a command: {frame.decode()}")


class Ours:
    def __init__(self, server: Program, postgres: Postgres, port: int, http: httpx.AsyncClient) -> None:
        self.server = server
        self.database = postgres.program
        self.port = port
        self._http = http
        self._numbers = itertools.count()

    async def call(self, method: str, path: str, body: Json = None, caller: Player | None = None) -> Json:
        self._http.cookies.clear()
        reply = accepted(await self._http.request(method, f"/api/v1{path}", json=body, headers=caller))
        return reply.json() if reply.content else None

    async def sign_in(self, name: str) -> Player:
        return {"Authorization": f"Bearer {(await self.call('POST', '/players', {'name': name}))['token']}"}

    async def create(self, host: Player, game: str = _USUAL_GAME, *, listed: bool = False) -> str:
        created = await self.call("POST", "/tables", {"game": game, "listed": listed}, host)
        return str(created["state"]["table"]["code"])

    async def seat(self, game: str = _USUAL_GAME, *, ports: Sequence[int] = ()) -> OurTable:
        players = [await self.sign_in(name) for name in ("Livia", "Titus", "Julia", "Gaius")]
        table = self.table(await self.create(players[0], game), players)
        table.ports = ports or table.ports
        await table.attend(*SEATS)
        for seat in SEATS[1:]:
            await table.command(seat, "join")
        await table.command(0, "start")
        return table

    def table(self, code: str, players: Sequence[Player]) -> OurTable:
        """With nobody connected yet."""
        return OurTable(self, code, players, Random(next(self._numbers)))


@asynccontextmanager
async def ours(
    postgres: Postgres, *, workers: int = 1, port: int | None = None, **settings: str
) -> AsyncIterator[Ours]:
    port = port or free_port()
    command = [str(Path(sys.executable).with_name("ludi")), "serve", "--port", str(port)]
    settings = {"LUDI_DATABASE_URL": postgres.url, "LUDI_RATE_LIMITS": "off"} | settings
    with running([*command, "--workers", str(workers)], environment=settings) as server:
        # The first worker would answer before the others have started.
        await server.until_it_says("Ludi Romani is at")
        async with reached(server, port, "/healthz") as http:
            yield Ours(server, postgres, port, http)
