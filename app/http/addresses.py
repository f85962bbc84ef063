"""Gives the network address under which the limits count a caller."""

import ipaddress
from contextlib import suppress

from fastapi.requests import HTTPConnection


def address(connection: HTTPConnection) -> str:
    """The caller's IPv4 address, or its IPv6 /64 network, since one subscriber gets a whole one."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            full = ipaddress.IPv6Address(host)
            return str(full.ipv4_mapped or ipaddress.IPv6Network((int(full), 64), strict=False))
    return host
