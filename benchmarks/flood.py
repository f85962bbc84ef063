"""What one address can make a server of its own do inside the limits: `python -m benchmarks.flood`.

It starts the server on loopback with a new SQLite file, floods it under many names for a fixed time, and
meanwhile times the commands of a player from another address.
"""

import argparse
import asyncio
import json
import sqlite3
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Coroutine
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.speed.processes import LOOPBACK, accepted, free_port, reached, running

NAMES = 36
GAME = "provincia-romana"
"""It has the largest components and states."""
FLOODER, BYSTANDER = "192.0.2.1", "192.0.2.2"
"""Named in `X-Forwarded-For`. Every connection is to and from loopback."""


class Player:
    def __init__(self, http: httpx.AsyncClient, address: str) -> None:
        self._http = http
        self._headers = {"X-Forwarded-For": address}
        self.code = ""

    async def call(self, method: str, path: str, body: object = None) -> httpx.Response:
        self._http.cookies.clear()  # All players share the client, and a new name would sign the last out.
        return await self._http.request(method, f"/api/v1{path}", json=body, headers=self._headers)

    async def sit_down(self, name: str) -> None:
        token = accepted(await self.call("POST", "/players", {"name": name})).json()["token"]
        self._headers["Authorization"] = f"Bearer {token}"
        created = accepted(await self.call("POST", "/tables", {"game": GAME}))
        self.code = created.json()["state"]["table"]["code"]

    async def do(self, kind: str, **fields: object) -> None:
        accepted(await self.call("POST", f"/tables/{self.code}/commands", _command(kind, **fields)))

    def connect(self) -> connect:
        url = f"ws://{LOOPBACK}:{self._http.base_url.port}/api/v1/tables/{self.code}/ws"
        return connect(url, additional_headers=self._headers, proxy=None, close_timeout=0)


def _command(kind: str, **fields: object) -> dict[str, object]:
    return {"id": uuid.uuid4().hex * 2, "type": kind, **fields}


async def _ask(socket: ClientConnection, message: object) -> None:
    await socket.send(json.dumps(message))
    while json.loads(await socket.recv())["type"] not in ("ack", "error"):
        pass


async def write(player: Player, _finished: str) -> None:
    """Thirty commands a second, of which one in sixty is the longest line of chat."""
    changes = [("choose_colour", {"colour": colour}) for colour in ("blue", "red")] * 30
    commands: list[tuple[str, Any]] = [("chat", {"text": "🏺" * 500}), *changes[1:]]
    async with player.connect() as socket:
        for kind, fields in cycle(commands):
            await asyncio.gather(_ask(socket, _command(kind, **fields)), asyncio.sleep(1 / 30))


async def read(player: Player, finished: str) -> None:
    """Pages of a replay and the record of a finished game, as fast as they come."""
    for path in cycle(["replay?at=63&seat=0", "replay?at=127&seat=1", "export"]):
        await player.call("GET", f"/tables/{finished}/{path}")


Flood = Callable[[Player, str], Coroutine[None, None, None]]
FLOODS: dict[str, Flood] = {"write": write, "read": read}


async def _finished_game(http: httpx.AsyncClient) -> str:
    host = Player(http, BYSTANDER)
    await host.sit_down("Host")
    for _ in range(3):
        await host.do("add_bot", level="easy")
    await host.do("start")
    async with host.connect() as socket:
        await host.do("lend_seat", level="easy")
        while not any(
            event["type"] == "finished" for event in json.loads(await socket.recv()).get("events", ())
        ):
            pass
    return host.code


async def _time_commands(player: Player, seconds: list[float]) -> None:
    async with player.connect() as socket:
        for colour in cycle(["blue", "red"]):
            began = time.perf_counter()
            await _ask(socket, _command("choose_colour", colour=colour))
            seconds.append(time.perf_counter() - began)
            await asyncio.sleep(0.25)


def _size(file: Path) -> int:
    with closing(sqlite3.connect(file)) as database:
        [(size,)] = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size)


async def measure(flood: Flood, seconds: float, periods: int, folder: Path) -> None:
    port, file = free_port(), folder / "ludi.sqlite3"
    settings = {"LUDI_DATABASE_URL": f"sqlite:///{file}", "LUDI_BOT_DELAY": "0", "LUDI_PUSH_HOSTS": "off"}
    command = [sys.executable, "-m", "app", "serve", "--port", str(port)]
    with running(command, environment=settings | {"FORWARDED_ALLOW_IPS": LOOPBACK}) as server:
        async with reached(server, port, "/healthz") as http, asyncio.TaskGroup() as group:
            finished, bystander = await _finished_game(http), Player(http, BYSTANDER)
            await bystander.sit_down("Bystander")
            players = [Player(http, FLOODER) for _ in range(NAMES)]
            for number, player in enumerate(players):
                await player.sit_down(f"Name {number}")
            waits: list[float] = []
            works = [_time_commands(bystander, waits), *(flood(player, finished) for player in players)]
            tasks = [group.create_task(work) for work in works]
            for period in range(periods):
                size, processor = _size(file), server.cpu_seconds()
                await asyncio.sleep(seconds)
                print(
                    f"From {period * seconds:3.0f} s: {(_size(file) - size) / 1e6:5.2f} MB written,"
                    f" {(server.cpu_seconds() - processor) / seconds:4.0%} of a core,"
                    f" another's command in {statistics.median(waits) * 1000:.0f} ms (median)"
                )
                waits.clear()
            for task in tasks:
                task.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flood", choices=FLOODS)
    parser.add_argument("--periods", type=int, choices=range(1, 9), default=2, help="of 15 s each")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="ludi-flood-") as folder:
        asyncio.run(measure(FLOODS[arguments.flood], 15, arguments.periods, Path(folder)))


if __name__ == "__main__":
    main()
