"""How long people's moves take while hard bots keep the pool of workers busy."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice

from msgspec import Struct

from app.engine import Json
from app.games import GAMES
from benchmarks.speed import load
from benchmarks.speed.ours import Ours, ours
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.processes import BenchmarkError

BOT_TABLES = 20
PACE = 100
"""Low enough to leave the workers, which yield to the server, most of its core."""
_SECONDS_TO_BEGIN = 60


class Thinking(Struct, frozen=True):
    latency: load.Latency
    bot_moves_per_second: float


class _BotTables:
    """Every seat is a hard bot's, and each game that ends is followed by another."""

    def __init__(self, host: Ours) -> None:
        self._host = host
        self._moves: dict[str, int] = {}
        self.moves_per_second = 0.0

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        self._player = await self._host.sign_in("Livia")
        games = enumerate(islice(cycle(GAMES), BOT_TABLES))
        lanes = [asyncio.create_task(self._play(game, phase=lane / BOT_TABLES)) for lane, game in games]
        try:
            await self._until_all_have_moved()
            before, began = sum(self._moves.values()), time.perf_counter()
            yield
            self.moves_per_second = (sum(self._moves.values()) - before) / (time.perf_counter() - began)
        finally:
            for lane in lanes:
                lane.cancel()
            for outcome in await asyncio.gather(*lanes, return_exceptions=True):
                if isinstance(outcome, Exception):
                    raise outcome

    async def _until_all_have_moved(self) -> None:
        for _ in range(_SECONDS_TO_BEGIN):
            await asyncio.sleep(1)
            if sum(map(bool, self._moves.values())) >= BOT_TABLES:
                return
        raise BenchmarkError("The hard bots do not move.")

    async def _play(self, game: str, phase: float) -> None:
        """Each looks at its table at its own point of the second, or twenty reads would come as one stall."""
        while True:
            created = await self._host.call("POST", "/tables", {"game": game}, self._player)
            code = created["state"]["table"]["code"]
            for _ in range(2):
                await self._command(code, "add_bot", level="hard")
            await self._command(code, "start")
            lent_at, is_over = await self._command(code, "lend_seat", level="hard"), False
            while not is_over:
                await asyncio.sleep(1 - (time.perf_counter() - phase) % 1)
                seen = await self._host.call("GET", f"/tables/{code}")
                self._moves[code], is_over = seen["version"] - lent_at, bool(seen["state"]["result"])

    async def _command(self, code: str, kind: str, **fields: Json) -> int:
        command = {"id": secrets.token_hex(8), "type": kind, **fields}
        ack = await self._host.call("POST", f"/tables/{code}/commands", command, self._player)
        return int(ack["version"])


async def thinking(postgres: Postgres, seconds: float) -> Thinking:
    async with ours(postgres, LUDI_BOT_DELAY="0") as host:
        bots = _BotTables(host)
        latency = await load.latency(host, seconds, bots.playing, PACE)
    return Thinking(latency, round(bots.moves_per_second, 1))
