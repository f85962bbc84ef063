"""A server's parts in this process, without HTTP."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from app.db.opening import open_database
from app.db.url import read_url
from app.server.parts import open_parts
from app.settings import Settings


def run_apart(coroutine):
    """Runs it in a thread, because the test or Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def migrate(database_url):
    async def open_and_close():
        async with open_database(read_url(database_url), serving=False):
            return database_url

    return run_apart(open_and_close())


def idle_parts(database_url, *, serving=False, **settings):
    """The parts on that database, with no background work."""
    chosen = Settings(**{"push_hosts": "off", "webhook_hosts": "off"} | settings).model_copy(
        update={"database_url": database_url}
    )
    return open_parts(chosen, serving=serving)


@asynccontextmanager
async def running_parts(database_url, **settings):
    async with idle_parts(database_url, **{"bot_delay": 0} | settings) as parts, parts.running():
        yield parts


async def until(holds):
    """Waits for a condition on the parts. It is checked in their event loop, and not in a thread."""
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
