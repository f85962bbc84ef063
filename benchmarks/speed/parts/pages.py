"""How soon the pages draw a tap and a patch on a slow phone, and how many frames an idle page sends."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from typing import NamedTuple

import msgspec
from playwright.async_api import Browser

from app.engine import Json
from benchmarks.speed.browser import NAMES, SLOWDOWN, RandomGame, chromium, new_page
from benchmarks.speed.ours import ours
from benchmarks.speed.postgres import postgres
from benchmarks.speed.processes import BenchmarkError

TARGET_MS = 100
IDLE_SECONDS, MOST_IDLE_FRAMES = 30, 6
_SCREEN = 1366, 768
"""Wide, because the log and all summaries are then drawn too."""
_TAPS, _PATCHES = 4, 10
_PAUSE_SECONDS = 0.2
_TAP_GUARD_SECONDS = 0.7
"""The pages ignore a tap on a control that has changed in the last half second."""


class _Late(NamedTuple):
    has_begun: Callable[[Json], bool]
    piece: str
    """Selects what a player can tap to choose a piece, or to put it back."""


_LATE = {
    "caesars-empire": _Late(
        lambda game: len(game["claims"]) >= 26, "[data-reachable]:not([aria-pressed=true])"
    ),
    "alea-iacta-est": _Late(lambda game: game["round"] >= 5, ".alea-roll > :enabled"),
    "provincia-romana": _Late(lambda game: game["round"] >= 6, ".pr-board:not([inert]) [data-lit]"),
    "quo-vadis": _Late(
        lambda game: sum(game["reserve"]) <= 8,
        "[data-committee][data-lit] .qv-target, .qv-target[aria-pressed=true]",
    ),
}

# After a tap or a patch, the page's first change adds a dot to the same frame, and Element Timing says when
# that frame was on the screen. The two marks put the main thread's processor time into the trace.
_PROBE = """(() => {
  let began = null, report;
  const begin = ({ timeStamp }) => {
    if (!report) return;
    began = { timeStamp, report };
    report = undefined;
    performance.mark("began");
  };
  window.watch = () => void (window.drawn = new Promise((resolve) => (report = resolve)));
  addEventListener("click", begin, true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => event.data.includes('"patch"') && begin(event));
    }
  };
  new MutationObserver(() => {
    if (!began) return;
    const { timeStamp, report } = began, dot = document.createElement("span");
    began = null;
    dot.textContent = ".";
    dot.elementTiming = "drawn";
    dot.style.cssText = "position: fixed; top: 0; left: 0; z-index: 99; pointer-events: none";
    document.documentElement.append(dot);
    const markDrawn = () => performance.mark("drawn");
    requestAnimationFrame(() => scheduler.postTask(markDrawn, { priority: "user-blocking" }));
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      report(entries.getEntries()[0].renderTime - timeStamp);
    }).observe({ type: "element" });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
})()"""
_DRAWN = """() => new Promise((resolve, reject) => {
  drawn.then(resolve);
  setTimeout(() => reject(new Error("The page drew nothing.")), 10_000);
})"""


class Delay(msgspec.Struct, frozen=True):
    """In milliseconds, until the frame was on the screen, and of that the main thread's processor time."""

    median: int
    worst: int
    median_processor: int
    worst_processor: int


class Pages(msgspec.Struct, frozen=True):
    taps: dict[str, Delay]
    patches: dict[str, Delay]
    idle_frames: dict[str, int]


async def measure() -> Pages:
    async with postgres() as database, ours(database) as host, chromium() as browser:
        players = [await host.sign_in(name) for name in NAMES]
        # Other people, whose home page is told nothing of the games that are played meanwhile.
        unplayed = RandomGame(host, [await host.sign_in(name) for name in NAMES])
        await unplayed.start("caesars-empire")
        paths = {"table": f"/t/{unplayed.code}", "home": "/"}
        counts = {name: await _count_frames(browser, unplayed, path) for name, path in paths.items()}
        taps, patches = {}, {}
        for game in _LATE:
            taps[game], patches[game] = await _play_late(browser, RandomGame(host, players), game)
        frames = {name: await count for name, count in counts.items()}
    return Pages(taps, patches, frames)


async def _count_frames(browser: Browser, game: RandomGame, path: str) -> asyncio.Task[int]:
    """Opens a page, and gives the task that counts what it sends from then on."""
    page = await new_page(browser, game, *_SCREEN)
    frames: list[str | bytes] = []
    async with page.expect_websocket() as opening:
        await page.goto(path)
    (await opening.value).on("framesent", lambda frame: frames.append(frame))

    async def count() -> int:
        await asyncio.sleep(IDLE_SECONDS)
        return len(frames)

    return asyncio.create_task(count())


async def _play_late(browser: Browser, game: RandomGame, name: str) -> tuple[Delay, Delay]:
    late = _LATE[name]
    await game.start(name)
    while not (late.has_begun(game.state["game"]) and game.state["turn"] == [game.own_seat]):
        await (game.start(name) if game.state["result"] else game.move())
    page = await new_page(browser, game, *_SCREEN)
    await page.add_init_script(_PROBE)
    await page.goto(f"/t/{game.code}")
    await page.locator(".log-line").first.wait_for(state="attached")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await browser.start_tracing(page=page, categories=["blink.user_timing"])

    kinds: list[str] = []
    delays: list[float] = []

    async def time(kind: str, cause: Callable[[], Awaitable[None]]) -> None:
        await page.evaluate("watch()")
        await cause()
        delays.append(await page.evaluate(_DRAWN))
        kinds.append(kind)

    pieces = page.locator(late.piece)
    while not game.state["result"] and (kinds.count("tap") < _TAPS or kinds.count("patch") < _PATCHES):
        while (taps := kinds.count("tap")) < _TAPS and (count := await pieces.count()):
            await asyncio.sleep(_TAP_GUARD_SECONDS)
            await time("tap", partial(pieces.nth(taps % count).tap, force=True))
        await asyncio.sleep(_PAUSE_SECONDS)
        await time("patch", game.move)
    samples = list(zip(kinds, delays, _processor_ms(await browser.stop_tracing()), strict=True))
    await page.close()
    return _summary(samples, "tap"), _summary(samples, "patch")


def _processor_ms(trace: bytes) -> list[float]:
    events = sorted(msgspec.json.decode(trace)["traceEvents"], key=lambda event: event["ts"])
    began, drawn = (
        [event["tts"] for event in events if event["name"] == name] for name in ("began", "drawn")
    )
    return [(end - start) / 1000 for start, end in zip(began, drawn, strict=True)]


def _summary(samples: list[tuple[str, float, float]], kind: str) -> Delay:
    columns = list(zip(*(times for of, *times in samples if of == kind), strict=True))
    if not columns:
        raise BenchmarkError(f"A game ended before any {kind} was measured.")
    return Delay(*(round(figure(column)) for column in columns for figure in (median, max)))
