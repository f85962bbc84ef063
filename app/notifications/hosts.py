"""Checks that an address which comes from a client is at a host that a setting allows."""

import re
from collections.abc import Iterable

LOOPBACK = ("127.0.0.1", "localhost")
# Much stricter than the syntax of URLs, so that no parser can read a different host from the address.
_ENDPOINT = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(?P<port>:[0-9]{1,5})?/[!-~]*"
)


def service_of(endpoint: str, trusted: Iterable[str]) -> str | None:
    """The entry of the setting that allows this address."""
    parts = _ENDPOINT.fullmatch(endpoint)
    if not parts or (parts["scheme"] == "http" and parts["host"] not in LOOPBACK):
        return None
    host = parts["host"] + (parts["port"] or "")
    for entry in trusted:
        if host == entry or (entry.startswith("*.") and host.endswith(entry[1:])):
            return entry
    return None
