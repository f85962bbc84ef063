"""Gives the network address under which the limits count a caller, and notices when it is a proxy's."""

import ipaddress
from contextlib import suppress

from fastapi.requests import HTTPConnection
from starlette.types import Scope


def address(connection: HTTPConnection) -> str:
    """The caller's IPv4 address, or its IPv6 /64 network, since one subscriber gets a whole one."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            full = ipaddress.IPv6Address(host)
            return str(full.ipv4_mapped or ipaddress.IPv6Network((int(full), 64), strict=False))
    return host


def untrusted_proxy(scope: Scope) -> str | None:
    """The address of a caller that names a client in `X-Forwarded-For`, and was not believed."""
    if not scope.get("client"):
        return None
    caller: str = scope["client"][0]
    named = [
        entry.strip()
        for name, value in scope.get("headers", ())
        if name == b"x-forwarded-for"
        for entry in value.decode("latin-1").split(",")
    ]
    # Where it was believed, the server has put one of those entries in the caller's place, without its port.
    is_believed = any(
        caller in (entry, entry.rpartition(":")[0].strip("[]"), entry.strip("[]")) for entry in named
    )
    return caller if named and not is_believed else None
