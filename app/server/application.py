"""Creates the FastAPI application: its routes, middleware, start and stop."""

import logging
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from sqlalchemy.exc import SQLAlchemyError
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts import cookie
from app.accounts import routes as accounts
from app.accounts.credentials import routes as credentials
from app.accounts.credentials import session_routes
from app.accounts.devices import routes as devices
from app.accounts.devices.online import AccountChanged
from app.admin import routes as admin
from app.admin.notice import NoticeChanged
from app.calls import routes as calls
from app.calls.storage import CallChanged
from app.clubs import routes as clubs
from app.clubs.sockets import club_socket
from app.clubs.watchers import ClubChanged
from app.db.errors import cause_of
from app.db.url import describe
from app.http.errors import handle_errors
from app.http.limits.charging import charging_middleware
from app.http.openapi import describe_bodies
from app.http.routing import API
from app.invitations import routes as invitations
from app.invitations.storage import InvitationsChanged
from app.notes import routes as notes
from app.notifications import routes as notifications
from app.practice import routes as practice
from app.records import routes as records
from app.refusal import Refusal
from app.rests import routes as rests
from app.reviews import routes as reviews
from app.server import garbage, monitoring, open_files, pages
from app.server import routes as server
from app.server.parts import open_parts
from app.settings import Settings, SetupError
from app.tables import routes as tables
from app.tables.lists.sockets import lists_socket
from app.tables.lists.watchers import ListsChanged
from app.tables.plans.planner import PlanChanged
from app.tables.runtime.messages import TableMessage
from app.tables.sockets import table_socket

_DESCRIPTION = """\
The pages use this API and nothing else. Make a player with `POST /api/v1/players`, and send its token as
`Authorization: Bearer TOKEN`. A table's socket, `/api/v1/tables/{code}/ws`, takes the same commands as HTTP,
and sends the schemas `Snapshot`, `Patch`, `Ack`, `Refused`, `Presence` and `Pong`.
"""
_API_ROUTERS = (
    accounts.router,
    session_routes.router,
    credentials.router,
    devices.router,
    rests.router,
    tables.router,
    notes.router,
    records.router,
    reviews.router,
    practice.router,
    server.router,
    *notifications.ROUTERS,
    invitations.router,
    calls.router,
    *clubs.ROUTERS,
    *admin.ROUTERS,
)
_SOCKET_MESSAGES = [
    TableMessage,
    ListsChanged,
    ClubChanged,
    AccountChanged,
    NoticeChanged,
    InvitationsChanged,
    CallChanged,
    PlanChanged,
]


def _with_sockets(app: ASGIApp) -> ASGIApp:
    """Routes WebSockets past the layers that serve HTTP, of which each open socket would keep 12 KB."""
    routes = [
        WebSocketRoute(API + "/tables/{code}/ws", table_socket),
        WebSocketRoute(API + "/lists/ws", lists_socket),
        WebSocketRoute(API + "/clubs/{id}/ws", club_socket),
    ]
    by_type: dict[str, ASGIApp] = {"websocket": Router(routes, redirect_slashes=False)}
    return lambda scope, receive, send: by_type.get(scope["type"], app)(scope, receive, send)


def _one_line_setup_errors(app: ASGIApp) -> ASGIApp:
    """Reports a `SetupError` at the start as one line, where Starlette would send a traceback."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_without_traceback(message: Message) -> None:
            error = sys.exception()
            await send({**message, "message": str(error)} if isinstance(error, SetupError) else message)

        await app(scope, receive, send_without_traceback if scope["type"] == "lifespan" else send)

    return wrapped


@contextmanager
def _starting() -> Iterator[None]:
    """Turns a database or system error into `SetupError`. One can still come after the checks passed."""
    try:
        yield
    except (Refusal, OSError, SQLAlchemyError) as error:
        raise SetupError(f"Cannot start: {cause_of(error.__cause__ or error)}.") from error


def _tuned_interpreter() -> AbstractAsyncContextManager[None]:
    # By default a move would wait 5 ms, each time that it wakes, for a thread that builds a replay.
    sys.setswitchinterval(0.0005)
    return garbage.collecting()


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        open_files.raise_limit()
        async with AsyncExitStack() as stack:
            with _starting():
                parts = await stack.enter_async_context(open_parts(settings, serving=True))
                await stack.enter_async_context(parts.running())
            app.state.parts = parts.by_class()
            logging.getLogger("uvicorn.error").info("Games are saved in: %s", describe(parts.database.url))
            with monitoring.sampling(parts):
                async with _tuned_interpreter(), open_files.watching():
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
    for router in _API_ROUTERS:
        app.include_router(router, prefix=API)
    app.include_router(server.health)
    pages.fix_media_types()
    app.include_router(pages.router)
    app.mount("/assets", pages.Assets(directory=settings.static_dir / "assets", check_dir=False))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(charging_middleware)
    app.add_middleware(_one_line_setup_errors)
    if settings.metrics_port or settings.log_level == "debug":
        app.add_middleware(monitoring.measured)
    app.add_middleware(_with_sockets)
    handle_errors(app, partial(pages.page, status=404))
    describe_bodies(app, _SOCKET_MESSAGES, cookie.NAME)
    return app
