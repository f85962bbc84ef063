"""A server's parts in this process, without HTTP."""

from contextlib import asynccontextmanager

from app.server.parts import open_parts
from app.settings import Settings


def idle_parts(database_url, *, serving=False, **settings):
    """The parts on that database, with no background work."""
    chosen = Settings(**{"push_hosts": "off"} | settings).model_copy(update={"database_url": database_url})
    return open_parts(chosen, serving=serving)


@asynccontextmanager
async def running_parts(database_url, **settings):
    async with idle_parts(database_url, **{"bot_delay": 0} | settings) as parts, parts.running():
        yield parts
