"""What the parts that measure the pages share: Chromium, and a random game for it to show."""

import os
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import Browser, Page, async_playwright
from playwright.async_api import Error as BrowserError

from app.engine import Json
from benchmarks.speed.ours import Ours, Player
from benchmarks.speed.processes import GENERATOR_CORE, LOOPBACK, SERVER_CORE, BenchmarkError

SLOWDOWN = 4
NAMES = "Livia", "Titus", "Julia", "Gaius"


class RandomGame:
    """A table of four, whose moves are made over HTTP."""

    def __init__(self, host: Ours, players: list[Player]) -> None:
        self.host, self.players = host, players
        self.code, self.own_seat, self._rng = "", 0, Random(0)
        self._viewer = players[0]
        self._seen: Json = None

    @property
    def state(self) -> Json:
        return self._seen["state"]

    async def start(self, game: str) -> None:
        created = await self.host.call("POST", "/tables", {"game": game}, self.players[0])
        self.code = created["state"]["table"]["code"]
        for player in self.players[1:]:
            await self._command(player, "join")
        await self._command(self.players[0], "start")
        await self.look(self.players[0])
        self.own_seat = self.state["you"]["seat"]

    async def look(self, player: Player) -> None:
        self._seen = await self.host.call("GET", f"/tables/{self.code}", caller=player)
        self._viewer = player

    async def move(self) -> None:
        """A random type of action, and then a random one of that type, which ends every game."""
        for player in self.players:
            if self.state["you"]["actions"] and self.state["you"]["seat"] in self.state["turn"]:
                break
            await self.look(player)
        actions = self.state["you"]["actions"]
        kind = self._rng.choice(sorted({action["type"] for action in actions}))
        action = self._rng.choice([action for action in actions if action["type"] == kind])
        await self._command(self._viewer, "act", action=action, seen=self._seen["version"])
        await self.look(self._viewer)

    async def _command(self, player: Player, kind: str, **fields: Json) -> None:
        command = {"id": secrets.token_hex(8), "type": kind, **fields}
        await self.host.call("POST", f"/tables/{self.code}/commands", command, player)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        raise BenchmarkError("Chromium is missing: sudo apt-get install chromium")
    # Chromium slows a page down from a second thread, so it inherits both cores.
    own_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {SERVER_CORE, GENERATOR_CORE})
    try:
        async with (
            async_playwright() as playwright,
            await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]) as browser,
        ):
            yield browser
    except BrowserError as error:
        raise BenchmarkError(error.message) from error
    finally:
        os.sched_setaffinity(0, own_cores)


async def new_page(browser: Browser, game: RandomGame, width: int, height: int) -> Page:
    """As the first player."""
    root = f"http://{LOOPBACK}:{game.host.port}"
    page = await browser.new_page(viewport={"width": width, "height": height}, has_touch=True, base_url=root)
    token = game.players[0]["Authorization"].removeprefix("Bearer ")
    await page.context.add_cookies([{"name": "ludi_token", "value": token, "url": root}])
    return page
