"""Measures requests and the event loop, for the metrics and the log."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPMethod

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import metrics
from app.http.routing import API
from app.server.parts import Parts

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_SAMPLES = 0.1


def measured(app: ASGIApp) -> ASGIApp:
    """Measures requests by route template, since a path would hold a table's code or whatever was typed."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def send_keeping_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await app(scope, receive, send_keeping_status)
        finally:
            _record(scope, status, time.perf_counter() - began)

    return wrapped


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    route = _template(scope)
    metrics.requests.labels(method, route, status).inc()
    metrics.request_seconds.labels(route).observe(seconds)
    client = scope["client"][0] if scope.get("client") else None
    milliseconds = round(seconds * 1000, 1)
    fields = {"method": method, "route": route, "status": status, "ms": milliseconds, "client": client}
    log.debug("Request", extra=fields)


def _template(scope: Scope) -> str:
    if "route" not in scope:
        return "other"
    # A route does not know the prefix that it was included under.
    prefix = API if scope["path"].startswith(f"{API}/") else ""
    return f"{prefix}{scope['route'].path}"


@contextmanager
def sampling(parts: Parts) -> Iterator[None]:
    metrics.sockets.set_function(lambda: parts.connections.count)
    metrics.tables.set_function(lambda: parts.registry.size)
    metrics.database_up.set_function(lambda: not parts.database.is_down)
    sampler = asyncio.create_task(_sample_lag()) if parts.settings.metrics_port else None
    try:
        yield
    finally:
        if sampler:
            sampler.cancel()


async def _sample_lag() -> None:
    while True:
        due = time.perf_counter() + _SECONDS_BETWEEN_SAMPLES
        await asyncio.sleep(_SECONDS_BETWEEN_SAMPLES)
        metrics.loop_lag_seconds.observe(max(0, time.perf_counter() - due))
