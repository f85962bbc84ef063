"""Judges from an admin's own request whether the proxy and the public address are set right."""

import ipaddress
from collections.abc import Iterator
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from fastapi import Request
from msgspec import Struct

from app.http.addresses import untrusted_proxy
from app.settings import Settings

Fault: TypeAlias = Literal[
    "untrusted_proxy",
    "proxy_hides_addresses",
    "anyone_trusted",
    "public_url_missing",
    "public_url_differs",
    "only_this_machine",
    "no_https",
]


class Finding(Struct):
    fault: Fault
    value: str
    """The address that it is about."""


def findings(request: Request, page: str, settings: Settings) -> Iterator[Finding]:
    """`page` is the address of the app's root in the admin's browser."""
    page, public = page.rstrip("/"), settings.public_url
    is_forwarded = "x-forwarded-for" in request.headers
    is_proxied = _key(page) != _key(f"http://{request.headers.get('host')}")
    if proxy := untrusted_proxy(request.scope):
        yield Finding("untrusted_proxy", proxy)
    elif is_proxied and not is_forwarded:
        yield Finding("proxy_hides_addresses", request.client.host if request.client else "")
    elif settings.forwarded_allow_ips == ("*",) and not is_forwarded and not _is_local(page):
        yield Finding("anyone_trusted", page)
    if public is None and _key(page) != _key(str(request.base_url)):
        yield Finding("public_url_missing", page)
    elif public and _key(public) != _key(page):
        yield Finding("public_url_differs", public)
    if _is_local(public or page):
        yield Finding("only_this_machine", public or page)
    elif not (public or page).lower().startswith("https:"):
        yield Finding("no_https", public or page)


def _key(url: str) -> tuple[str, str, str]:
    scheme, host, path, *_ = urlsplit(url)
    return scheme, host.lower().removesuffix(":443" if scheme == "https" else ":80"), path.rstrip("/")


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
