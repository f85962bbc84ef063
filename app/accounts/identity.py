"""Who is calling, by token or cookie, and from which site."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app.accounts import cookie
from app.accounts.players import Bearer
from app.refusal import Refusal
from app.tables.access import Server, Services


async def identify(connection: HTTPConnection, server: Server) -> Bearer | None:
    """None for a guest. A program is told that its token is unknown; a browser may still look around."""
    bearer = None
    if (token := header_token(connection)) is not None:
        bearer = await server.store.players.bearer([token], "device")
        if bearer is None:
            raise _signed_out()
    elif tokens := cookie.tokens_in(connection):
        check_origin(connection, server)
        bearer = await server.store.players.bearer(tokens, "device")
    check_expected(connection, bearer)
    return bearer


Visitor = Annotated[Bearer | None, Depends(identify)]


async def require_player(connection: HTTPConnection, visitor: Visitor) -> Bearer:
    if visitor is None:
        raise _signed_out() if cookie.tokens_in(connection) else nameless()
    return visitor


Player = Annotated[Bearer, Depends(require_player)]


def nameless() -> Refusal:
    return Refusal("unauthenticated", "Choose a name first.")


async def check_sign_in(connection: HTTPConnection, server: Services) -> None:
    """Before a new token takes the cookie, and so signs out whoever had it."""
    check_origin(connection, server)
    check_expected(connection, await server.store.players.bearer(cookie.tokens_in(connection), "device"))


def check_expected(connection: HTTPConnection, bearer: Bearer | None) -> None:
    """Refuses to act as any player but the one whom the caller names, if it names one.

    A browser's tabs share the cookie, so it may have changed since a page was drawn. A page cannot
    give its sockets a header, and names the player in their address.
    """
    expected = connection.headers.get("ludi-player")
    if expected is None and connection.scope["type"] == "websocket":
        expected = connection.query_params.get("player")
    if bearer and expected not in (None, bearer.id):
        message = "This sign-in belongs to another player than the one whom the request names."
        raise Refusal("unauthenticated", message, "other_player")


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


def _signed_out() -> Refusal:
    return Refusal("unauthenticated", "This sign-in is not known here, or was revoked.", "signed_out")


def header_token(connection: HTTPConnection) -> str | None:
    # Any other scheme belongs to someone else, such as a proxy's password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")
