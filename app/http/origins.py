"""Refuses requests that another site's page makes with this site's cookies."""

from urllib.parse import urlsplit

from fastapi.requests import HTTPConnection

from app.refusal import Refusal


def check_origin(connection: HTTPConnection, public_url: str | None) -> None:
    """Refuses a foreign `Origin`, since browsers attach the cookie for any site. Programs send none."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    own = [connection.headers.get("host", ""), urlsplit(public_url or "").netloc]
    if _without_default_port(origin.partition("://")[2]) not in map(_without_default_port, filter(None, own)):
        message = (
            f"This request came from a page at {origin}, which is not this server's address."
            " If the server runs behind a proxy, its host needs to set LUDI_PUBLIC_URL."
        )
        raise Refusal("forbidden", message, "foreign_origin")


def own_origin(connection: HTTPConnection, public_url: str | None) -> str:
    """The origin of the page that calls, which has to be this server's. For a program, the one it asked."""
    check_origin(connection, public_url)
    return connection.headers.get("origin") or f"{connection.url.scheme}://{connection.url.netloc}"


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")


def public_root(connection: HTTPConnection, public_url: str | None) -> str:
    """The address that links begin with, without a last slash."""
    return public_url or str(connection.base_url).rstrip("/")
