"""boardgame.io, and players who sign in through its lobby and speak Socket.IO as its own client does."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import httpx
from msgspec.json import decode, encode

from app.engine import Json
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.processes import ROOT, BenchmarkError, Program, accepted, free_port, reached, running
from benchmarks.speed.table import SEATS, Table

_FOLDER = ROOT / "benchmarks" / "peer"
_CITIES = 39
_OPEN, _PING, _PONG, _JOIN, _EVENT = b"0", b"2", b"3", b"40/roads,", b"42/roads,"
_MOVED = _EVENT + b'["update"', _EVENT + b'["patch"'
_SYNCED = _EVENT + b'["sync"'


class PeerTable(Table):
    def __init__(self, match: str, credentials: Sequence[str]) -> None:
        super().__init__()
        self._match = match
        self._credentials = credentials
        self._moves = 0
        self._last_action: Json = None
        self._last_frame = b""

    @property
    def over(self) -> bool:
        return b"gameover" in self._last_frame

    async def move(self) -> None:
        seat = self._moves % len(SEATS)
        chain = [f"oppidum{(self._moves + step) % _CITIES}" for step in range(2)]
        self._last_action = {"type": "build", "chain": chain}
        sender = {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "build", "args": [self._last_action], **sender}}
        told = self.expect(*SEATS)
        self.send(seat, _EVENT + encode(["update", action, self._moves, self._match, str(seat)]))
        await told
        self._moves += 1

    async def sizes(self) -> tuple[int, int]:
        """The bytes of the game's state, and of the last move."""
        synced = self.expect(0)
        self._sync(0)
        await synced
        _, _, match = decode(self._last_frame.removeprefix(_EVENT))
        return len(encode(match["state"]["G"])), len(encode(self._last_action))

    def receive(self, seat: int, frame: bytes) -> None:
        if frame.startswith((*_MOVED, _SYNCED)):
            self._last_frame = frame
            self.heard(seat)
        elif frame == _PING:
            self.send(seat, _PONG)
        elif frame.startswith(_OPEN):
            self.send(seat, _JOIN)
        elif frame.startswith(_JOIN):
            self._sync(seat)

    def _sync(self, seat: int) -> None:
        self.send(
            seat, _EVENT + encode(["sync", self._match, str(seat), self._credentials[seat], len(SEATS)])
        )


class Peer:
    def __init__(self, server: Program, database: Program | None, port: int, http: httpx.AsyncClient) -> None:
        self.server = server
        self.database = database
        self._port = port
        self._http = http

    async def seat(self) -> PeerTable:
        match = (await self._post("create", {"numPlayers": len(SEATS)}))["matchID"]
        joined = [
            await self._post(f"{match}/join", {"playerID": str(seat), "playerName": f"Player {seat}"})
            for seat in SEATS
        ]
        table = PeerTable(match, [player["playerCredentials"] for player in joined])
        for seat in SEATS:
            await table.connect(seat, self._port, "/socket.io/?EIO=4&transport=websocket")
        return table

    async def _post(self, path: str, body: Json) -> Json:
        return accepted(await self._http.post(f"/games/roads/{path}", json=body)).json()


@asynccontextmanager
async def peer(postgres: Postgres | None, *, deltas: bool) -> AsyncIterator[Peer]:
    if not (_FOLDER / "node_modules").is_dir():
        raise BenchmarkError("boardgame.io is not installed. `make bench` installs it.")
    port = free_port()
    command = ["node", "server.js", "--port", str(port)]
    command += ["--deltas"] if deltas else []
    command += ["--database", postgres.url] if postgres else []
    with running(command, environment={"NODE_ENV": "production"}, folder=_FOLDER) as server:
        async with reached(server, port, "/games") as http:
            yield Peer(server, postgres.program if postgres else None, port, http)
