"""Finds out which player is calling, from a bearer token or the cookie, and keeps that cookie current."""

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from app.accounts import cookie
from app.accounts.bodies import NewPlayer
from app.accounts.credentials.changes import Changes
from app.accounts.devices.last_use import LastUse
from app.accounts.devices.online import device_id
from app.accounts.devices.storage import Devices
from app.accounts.people import signed_out
from app.accounts.players import Bearer, Players
from app.accounts.tokens import hash_of
from app.http.bodies import answer, no_content
from app.http.limits.budgets import Limit
from app.http.origins import check_origin
from app.refusal import Refusal

SIGN_INS = Limit("sign-ins from this address", 100, 0.2)
"""By address. A new player counts as one."""
_NOBODY = (None, "none")


def no_player() -> Refusal:
    return Refusal("unauthenticated", "Choose a name first.")


class Sessions:
    def __init__(
        self, players: Players, devices: Devices, changes: Changes, last_use: LastUse, public_url: str | None
    ) -> None:
        self._players = players
        self._devices = devices
        self._changes = changes
        self._last_use = last_use
        self._public_url = public_url

    async def caller(self, connection: HTTPConnection) -> Bearer | None:
        """The calling player, banned or not. An unknown token is refused in the header only."""
        bearer = None
        if (token := _header_token(connection)) is not None:
            bearer = await self._players.bearer([token])
            if bearer is None:
                raise await self._changes.why_signed_out([token])
        elif tokens := cookie.tokens_in(connection):
            check_origin(connection, self._public_url)
            bearer = await self._players.bearer(tokens)
        _check_expected(connection, bearer)
        if not bearer and connection.scope["type"] == "websocket" and _expected(connection) not in _NOBODY:
            # So a page need not ask, after each reconnection, whether it was signed out meanwhile.
            raise signed_out()
        self._last_use.note(bearer)
        return bearer

    async def why_unknown(self, connection: HTTPConnection) -> Refusal:
        """The refusal for a guest who calls a route for players."""
        tokens = cookie.tokens_in(connection)
        return await self._changes.why_signed_out(tokens) if tokens else no_player()

    async def about_to_be_replaced(self, request: Request) -> Bearer | None:
        """The cookie's player, whom a new sign-in signs out. It checks the origin and expected player."""
        check_origin(request, self._public_url)
        bearer = await self._players.bearer(cookie.tokens_in(request))
        _check_expected(request, bearer)
        return bearer

    async def signed_in(self, request: Request, player: NewPlayer, replaced: Bearer | None) -> Response:
        """The answer with a new token, which takes the place of the replaced one in the cookie."""
        if replaced:
            await self._devices.sign_out(replaced.id, device_id(replaced.token_hash))
        return self._with_cookie(
            answer(player, 201), request, [player.token, *_other_tokens(request, replaced)]
        )

    def signed_out(self, request: Request, player: Bearer) -> Response:
        return self._with_cookie(no_content(), request, _other_tokens(request, player))

    def renewed(self, response: Response, request: Request, player: Bearer) -> Response:
        """Sets the cookie again, with the player's token in front, where it is never dropped."""
        if _header_token(request) is not None:
            return response
        tokens = sorted(cookie.tokens_in(request), key=lambda token: hash_of(token) != player.token_hash)
        return self._with_cookie(response, request, tokens)

    def _with_cookie(self, response: Response, request: Request, tokens: list[str]) -> Response:
        cookie.set_tokens(tokens, response, request, self._public_url)
        return response


def _expected(connection: HTTPConnection) -> str | None:
    """Whom the caller takes itself to be. A page cannot give its sockets a header, and uses their address."""
    expected = connection.headers.get("ludi-player")
    is_socket = connection.scope["type"] == "websocket"
    return connection.query_params.get("player") if expected is None and is_socket else expected


def _check_expected(connection: HTTPConnection, bearer: Bearer | None) -> None:
    """Refuses to act as any player but the one whom the caller names, if it names one.

    A browser's tabs share the cookie, so it may have changed since a page was loaded.
    """
    if bearer and _expected(connection) not in (None, bearer.id):
        message = "This sign-in belongs to another player than the one whom the request names."
        raise Refusal("unauthenticated", message, "other_player")


def _header_token(connection: HTTPConnection) -> str | None:
    # Any other scheme belongs to someone else, such as a proxy's password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _other_tokens(request: Request, own: Bearer | None) -> list[str]:
    return [token for token in cookie.tokens_in(request) if not own or hash_of(token) != own.token_hash]
