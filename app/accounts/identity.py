"""Finds out which player is calling, from a bearer token or the cookie."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app.accounts import cookie
from app.accounts.players import Bearer, Players
from app.http.origins import check_origin
from app.http.routing import Provided
from app.refusal import Refusal
from app.settings import Settings


async def identify(
    connection: HTTPConnection, players: Provided[Players], settings: Provided[Settings]
) -> Bearer | None:
    """The calling player, or None. An unknown token is refused in the header, but ignored in the cookie."""
    bearer = None
    if (token := header_token(connection)) is not None:
        bearer = await players.bearer([token], "device")
        if bearer is None:
            raise _signed_out()
    elif tokens := cookie.tokens_in(connection):
        check_origin(connection, settings.public_url)
        bearer = await players.bearer(tokens, "device")
    check_expected(connection, bearer)
    return bearer


Visitor = Annotated[Bearer | None, Depends(identify)]


async def require_player(connection: HTTPConnection, visitor: Visitor) -> Bearer:
    if visitor is None:
        raise _signed_out() if cookie.tokens_in(connection) else no_player()
    return visitor


Player = Annotated[Bearer, Depends(require_player)]


def no_player() -> Refusal:
    return Refusal("unauthenticated", "Choose a name first.")


async def check_sign_in(connection: HTTPConnection, players: Players, settings: Settings) -> None:
    """Checks the origin and the expected player, since a new sign-in signs out the cookie's player."""
    check_origin(connection, settings.public_url)
    check_expected(connection, await players.bearer(cookie.tokens_in(connection), "device"))


def check_expected(connection: HTTPConnection, bearer: Bearer | None) -> None:
    """Refuses to act as any player but the one whom the caller names, if it names one.

    A browser's tabs share the cookie, so it may have changed since a page was loaded. A page cannot
    give its sockets a header, and names the player in their address.
    """
    expected = connection.headers.get("ludi-player")
    if expected is None and connection.scope["type"] == "websocket":
        expected = connection.query_params.get("player")
    if bearer and expected not in (None, bearer.id):
        message = "This sign-in belongs to another player than the one whom the request names."
        raise Refusal("unauthenticated", message, "other_player")


def _signed_out() -> Refusal:
    return Refusal("unauthenticated", "This sign-in is not known here, or was revoked.", "signed_out")


def header_token(connection: HTTPConnection) -> str | None:
    # Any other scheme belongs to someone else, such as a proxy's password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
