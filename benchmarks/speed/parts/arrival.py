"""How soon the server answers after it is started, and what its first page weighs."""

import os
import shutil
import time
from statistics import median

from playwright.async_api import async_playwright

from benchmarks.speed.ours import ours
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.processes import LOOPBACK, BenchmarkError

_FETCHED = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .map((entry) => entry.encodedBodySize)"""


async def start_up_seconds(postgres: Postgres) -> float:
    """The first start, which creates the SQL tables, is left out."""
    seconds = []
    for _ in range(4):
        began = time.perf_counter()
        async with ours(postgres):
            seconds.append(time.perf_counter() - began)
    return round(median(seconds[1:]), 2)


async def first_page_bytes(postgres: Postgres) -> int:
    """Every body that Chromium fetches for the home page, fonts included, as it came over the wire."""
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not chromium:
        raise BenchmarkError("Chromium is missing: sudo apt-get install chromium")
    async with (
        ours(postgres) as host,
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        page = await browser.new_page()
        await page.goto(f"http://{LOOPBACK}:{host.port}/", wait_until="networkidle")
        await page.get_by_role("article").first.wait_for()
        return int(sum(await page.evaluate(_FETCHED)))
