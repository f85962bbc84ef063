"""`ludi serve`."""

import asyncio
import errno
import ipaddress
import logging
import socket
import sys
from typing import Annotated

import ifaddr
import typer
import uvicorn

from app.settings import Settings, SetupError, read_settings
from app.store import open_store
from app.store.url import describe
from app.web.application import create_app
from app.web.limits import LARGEST_MESSAGE


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 for any free one.")
    ] = 8000,
) -> None:
    """Migrate the database, and serve the API and the pages."""
    try:
        settings = read_settings()
        where = asyncio.run(_prepare_database(settings))
        listener = _listen(host, port)
    except SetupError as error:
        sys.exit(str(error))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    host, port = listener.getsockname()[:2]
    print(greeting(host, port, settings.public_url, where), flush=True)
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        # Room beyond our own limit, so that a frame that is too large gets our explanation.
        ws_max_size=32 * LARGEST_MESSAGE,
        # Patches are small, and compression would double the memory of an idle socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    try:
        uvicorn.Server(config).run(sockets=[listener])
    except KeyboardInterrupt:
        print("Stopped. Every game is saved.")


def greeting(host: str, port: int, public_url: str | None, database: str) -> str:
    address = ipaddress.ip_address(host)
    lines = [
        f"Ludi Romani is at {_url('127.0.0.1' if address.is_unspecified else host, port)}",
        f"Games are saved in: {database}",
    ]
    if public_url:
        lines.append(f"Friends reach it at {public_url}")
    else:
        if address.is_loopback:
            lines.append("Friends on your network: start with --host 0.0.0.0 (or: make run HOST=0.0.0.0)")
        else:
            reachable = _network_addresses() if address.is_unspecified else [host]
            lines += [f"Friends on your network: {_url(ip, port)}" for ip in reachable]
        lines.append(
            f"Friends elsewhere: open a tunnel to port {port} and set LUDI_PUBLIC_URL (docs/hosting.md)"
        )
    return "\n".join(lines)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A text frame that is not UTF-8 closes its socket, and is not worth a traceback."""
    return not str(record.msg).startswith("Invalid UTF-8 sequence")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is already in use. Choose another with --port.") from None
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise SetupError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _prepare_database(settings: Settings) -> str:
    """The app would do this as it starts, but there a mistake could only end in a traceback."""
    async with open_store(settings.database_url) as store:
        return describe(store.database.url)


def _network_addresses() -> list[str]:
    found = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
