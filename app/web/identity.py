"""Who is calling, by token or cookie, and from which site."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Response
from fastapi.requests import HTTPConnection

from app.store.players import Bearer
from app.tables.refusal import Refusal
from app.web.services import Server, Services

COOKIE = "ludi_token"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


async def identify(connection: HTTPConnection, server: Server) -> Bearer | None:
    """None for a caller with no token. One that is not in force is refused."""
    token = _header_token(connection)
    if token is None:
        token = connection.cookies.get(COOKIE)
        if not token:
            return None
        check_origin(connection, server)
    bearer = await server.store.players.bearer(token, "device")
    if bearer is None:
        raise Refusal("unauthenticated", "This sign-in is not known here, or was revoked.", "signed_out")
    return bearer


Visitor = Annotated[Bearer | None, Depends(identify)]


async def require_player(visitor: Visitor) -> Bearer:
    if visitor is None:
        raise nameless()
    return visitor


Player = Annotated[Bearer, Depends(require_player)]


def nameless() -> Refusal:
    return Refusal("unauthenticated", "Choose a name first.")


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def check_origin(connection: HTTPConnection, server: Services) -> None:
    """Browsers attach the cookie for any site that asks, and say which one did. Programs name none."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    own = [connection.headers.get("host", ""), urlsplit(server.settings.public_url or "").netloc]
    if _without_default_port(origin.partition("://")[2]) not in map(_without_default_port, filter(None, own)):
        message = (
            f"This request came from a page at {origin}, which is not this server's address."
            " If the server runs behind a proxy, its host needs to set LUDI_PUBLIC_URL."
        )
        raise Refusal("forbidden", message, "foreign_origin")


def set_cookie(response: Response, connection: HTTPConnection, token: str, server: Services) -> None:
    # A proxy may end TLS without saying so, but then the public address gives it away.
    public = urlsplit(server.settings.public_url or "")
    secure = (
        connection.url.scheme == "https"
        or connection.headers.get("origin", "").startswith("https:")
        or (public.scheme == "https" and public.netloc == connection.headers.get("host"))
    )
    response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


def cookie_in_use(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(COOKIE) if _header_token(connection) is None else None


def _header_token(connection: HTTPConnection) -> str | None:
    # Any other scheme belongs to someone else, such as a proxy's password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")
