"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from app.live.node import Node
from app.settings import Settings
from app.store import open_store
from app.web import pages, sockets
from app.web.errors import handle_errors
from app.web.limits import Limits
from app.web.openapi import describe_bodies
from app.web.routes import players, server, tables
from app.web.services import Services

_DESCRIPTION = """\
The pages use this API and nothing else. Make a player with `POST /api/v1/players`, and send its token as
`Authorization: Bearer TOKEN`. A table's socket, `/api/v1/tables/{code}/ws`, takes the same commands as HTTP,
and sends the schemas `Snapshot`, `Patch`, `Ack`, `Refused`, `Presence` and `Pong`.
"""


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_store(settings.database_url) as store, Node(store, settings).running() as node:
            app.state.services = Services(settings, store, node, Limits(enabled=settings.rate_limits))
            yield

    app = FastAPI(
        title="Ludi Romani",
        version=server.VERSION,
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for router in (players.router, tables.router, server.router, sockets.router):
        app.include_router(router, prefix="/api/v1")
    app.include_router(server.health)
    app.include_router(pages.router)
    app.mount("/assets", pages.Assets(directory=settings.static_dir / "assets", check_dir=False))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    handle_errors(app)
    describe_bodies(app)
    return app
