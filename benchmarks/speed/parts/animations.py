"""The frame rate of each game's busiest animation on a slow phone, and what its own code and art weigh."""

import asyncio
from collections import defaultdict
from statistics import median

import msgspec
from playwright.async_api import Browser

from app.engine import Json
from benchmarks.speed.browser import NAMES, SLOWDOWN, RandomGame, chromium, new_page
from benchmarks.speed.ours import ours
from benchmarks.speed.postgres import postgres

LEAST_FRAMES, MOST_KB = 50, 250
_PHONE = 390, 664
_REPEATS = 5
_BUSIEST_EVENT = {
    "caesars-empire": "claimed",
    "alea-iacta-est": "round_began",
    "provincia-romana": "fought",
    "quo-vadis": "advanced",
}

# It counts from the frame that first shows the move, until nothing moves or three seconds are over.
_FRAMES_A_SECOND = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const isMoving = () => document.getAnimations().some(({ playState }) => playState === "running");
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  while (!isMoving()) await frame();
  await frame();
  const began = await frame();
  let [frames, now] = [0, began];
  do [frames, now] = [frames + 1, await frame()];
  while (isMoving() && now - began < 3000);
  return (1000 * frames) / (now - began);
}"""
_ASSETS = """() => Object.fromEntries(performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("/assets/"))
  .map(({ name, encodedBodySize }) => [name, encodedBodySize]))"""


class Animation(msgspec.Struct, frozen=True):
    median_frames: int
    worst_frames: int
    own_bytes: int


async def measure() -> dict[str, Animation]:
    rates, assets = {}, {}
    async with postgres() as database, ours(database) as host, chromium() as browser:
        players = [await host.sign_in(name) for name in NAMES]
        for name, event in _BUSIEST_EVENT.items():
            game = RandomGame(host, players)
            await game.start(name)
            while not game.state["result"]:
                await game.move()
            rates[name], assets[name] = await _replay(browser, game, await _busiest(game, event))
    shared = set.intersection(*map(set, assets.values()))
    return {
        name: Animation(
            round(median(rates[name])),
            round(min(rates[name])),
            sum(size for url, size in fetched.items() if url not in shared),
        )
        for name, fetched in assets.items()
    }


async def _busiest(game: RandomGame, kind: str) -> int:
    """Of the versions with that kind of event, the one with the most events and points."""
    events: defaultdict[int, list[Json]] = defaultdict(list)
    page: Json = {"next": ""}
    while page["next"] is not None:
        cursor = f"?cursor={page['next']}" if page["next"] else ""
        page = await game.host.call("GET", f"/tables/{game.code}/events{cursor}")
        for event in page["events"]:
            events[event["version"]].append(event)

    def business(version: int) -> tuple[int, int]:
        return sum(1 + sum(event.get("points", [])) for event in events[version]), version

    kinds = {version: {event["type"] for event in of} for version, of in events.items()}
    return max(
        (each for each in events if kinds[each] & {kind, "started", "finished"} == {kind}), key=business
    )


async def _replay(browser: Browser, game: RandomGame, version: int) -> tuple[list[float], dict[str, int]]:
    page = await new_page(browser, game, *_PHONE)
    await page.goto(f"/t/{game.code}?at={version - 1}", wait_until="networkidle")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    rates = []
    for _ in range(_REPEATS):
        await asyncio.sleep(1.5)
        rates.append(await page.evaluate(_FRAMES_A_SECOND))
        await page.keyboard.press("ArrowLeft")
    assets = await page.evaluate(_ASSETS)
    await page.close()
    return rates, assets
