"""`ludi serve`: opens the ports, starts one process or several, and says where the server is."""

import asyncio
import errno
import ipaddress
import logging
import socket
import sys
from functools import partial
from typing import Annotated

import ifaddr
import typer
from prometheus_client import REGISTRY, CollectorRegistry, start_http_server

from app.cli.process import Process
from app.cli.workers import Supervisor
from app.db.opening import open_database
from app.db.url import describe, file_of, read_url
from app.logs import configure_logs
from app.settings import Settings, SetupError, read_settings

log = logging.getLogger(__name__)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 for any free one.")
    ] = 8000,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="How many processes serve. More than one needs PostgreSQL.")
    ] = 1,
) -> None:
    """Migrate the database, and serve the API and the pages."""
    settings = read_settings()
    url = read_url(settings.database_url)
    if workers > 1 and sys.platform == "win32":
        raise SetupError(
            "--workers does not work on Windows, where the processes cannot share a port. Start one"
            " `ludi serve` for each core on a port of its own, behind a proxy (docs/proxy.md)."
        )
    if workers > 1 and file_of(url):
        raise SetupError(
            "--workers needs PostgreSQL: SQLite takes one writer at a time, and cannot tell one process of"
            " another's moves. `ludi backup` and `ludi restore` move the games there."
        )
    # The ports come first, so that a start which fails on them has migrated nothing.
    with _listen(host, port) as listener:
        registry = _serve_metrics(settings)
        configure_logs(settings)
        announce = partial(_announce, settings, listener, describe(url))
        if workers == 1:
            registry.register(REGISTRY)
            Process(settings, announce).run(sockets=[listener])
        else:
            asyncio.run(_migrate(settings))
            supervisor = Supervisor(workers, settings, listener)
            registry.register(supervisor)
            supervisor.run(announce)
    _say("Stopped. Every game is saved.", settings)


def _announce(settings: Settings, listener: socket.socket, database: str) -> None:
    host, port = listener.getsockname()[:2]
    text = greeting(host, port, settings.public_url, database)
    if settings.passphrase:
        text += "\nCreating tables takes the passphrase."
    if settings.metrics_port:
        text += f"\nMetrics are at {_url(settings.metrics_host, settings.metrics_port)}/metrics"
    _say(text, settings)


def _say(text: str, settings: Settings) -> None:
    if settings.log_format == "json":
        log.info(text)
    else:
        print(text, flush=True)


def _serve_metrics(settings: Settings) -> CollectorRegistry:
    host, port, registry = settings.metrics_host, settings.metrics_port, CollectorRegistry()
    try:
        if port:
            start_http_server(port, host, registry)
    except (OSError, UnicodeError) as error:
        raise SetupError(
            f"Cannot offer metrics on {host}, port {port}: {_cause(error)}."
            " See LUDI_METRICS_HOST and LUDI_METRICS_PORT."
        ) from None
    return registry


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


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is already in use. Choose another with --port.") from None
        raise SetupError(f"Cannot listen on {host}, port {port}: {_cause(error)}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", error)).partition(" (")[0]


async def _migrate(settings: Settings) -> None:
    """Migrates the database once, before there are workers to wait for it."""
    async with open_database(read_url(settings.database_url), serving=True):
        pass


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
