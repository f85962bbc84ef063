"""Runs uvicorn with this app in one process, and answers every command under way before it stops."""

import ipaddress
import logging
import signal
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from app.cli.websocket import WebSocketProtocol
from app.http.addresses import untrusted_proxy
from app.http.bodies import LARGEST_MESSAGE
from app.http.connection import Connections
from app.server.application import create_app
from app.settings import Settings

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
SECONDS_TO_DRAIN = 4
"""For sockets, and then again for requests. Docker waits 10 in all."""
_MOST_WAITING_CONNECTIONS = 128
"""About a second's work. The system makes further clients try again. In a longer queue, as after a restart,
each would wait until its page had given up, and the server would serve only connections that are gone.
"""


class Process(uvicorn.Server):
    """A uvicorn server that drains its WebSockets on shutdown. `run` raises `SetupError`."""

    def __init__(self, settings: Settings, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        self._app = create_app(settings)
        config = uvicorn.Config(
            _warn_of_unknown_proxy(self._app),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=bool(settings.forwarded_allow_ips),
            forwarded_allow_ips=with_ipv6_forms(settings.forwarded_allow_ips),
            # httptools drops the body of a request that offers an upgrade, as `curl --http2` does.
            http="h11",
            ws=WebSocketProtocol,
            backlog=_MOST_WAITING_CONNECTIONS,
            # Room beyond our own limit, so that a frame that is too large gets our explanation.
            ws_max_size=32 * LARGEST_MESSAGE,
            # Patches are small, and compression would double the memory of an idle socket.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SECONDS_TO_DRAIN,
        )
        super().__init__(config)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        """Runs the app's lifespan itself, since uvicorn would only log an error in it."""
        async with self._app.router.lifespan_context(self._app):
            for stop in STOP_SIGNALS:
                # Once it has stopped, uvicorn passes the signal to this handler. The default would kill us.
                signal.signal(stop, self.handle_exit)
            self._on_ready()
            await super().serve(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn waits for requests, but would close a socket in the middle of its command."""
        for listening in self.servers:
            listening.close()
        await self._app.state.parts[Connections].close_for_shutdown(SECONDS_TO_DRAIN)
        await super().shutdown(sockets)


def with_ipv6_forms(proxies: tuple[str, ...]) -> list[str]:
    """Adds each IPv4 network as IPv6, since on `--host ::` a caller looks like ::ffff:192.0.2.1."""
    networks = (ipaddress.ip_network(proxy) for proxy in proxies if proxy != "*")
    mapped = [f"::ffff:{net.network_address}/{96 + net.prefixlen}" for net in networks if net.version == 4]
    return [*proxies, *mapped]


def _warn_of_unknown_proxy(app: ASGIApp) -> ASGIApp:
    warned = False

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal warned
        if not warned and (proxy := untrusted_proxy(scope)):
            warned = True
            log.warning(
                "%s says that it is a proxy. If it is yours, name it in FORWARDED_ALLOW_IPS,"
                " or all players behind it share one address's limits",
                proxy,
            )
        await app(scope, receive, send)

    return wrapped
