"""The parameters by which a route asks who is calling: a `Visitor`, who may be a guest, or a `Player`."""

from typing import Annotated

from fastapi import Depends, Path
from fastapi.requests import HTTPConnection

from app.accounts.people import PLAYER_ID, PlayerId, banned
from app.accounts.players import Bearer
from app.accounts.sessions import Sessions
from app.http.routing import provided


async def identify(connection: HTTPConnection) -> Bearer | None:
    """The calling player, or None for a guest. Refuses someone who is banned."""
    bearer = await provided(connection, Sessions).caller(connection)
    if bearer and bearer.is_banned:
        raise banned(bearer.id, bearer.name)
    return bearer


Visitor = Annotated[Bearer | None, Depends(identify)]


async def _require_player(connection: HTTPConnection, visitor: Visitor) -> Bearer:
    if visitor is None:
        raise await provided(connection, Sessions).why_unknown(connection)
    return visitor


async def _require_player_even_if_banned(connection: HTTPConnection) -> Bearer:
    return await _require_player(connection, await provided(connection, Sessions).caller(connection))


Player = Annotated[Bearer, Depends(_require_player)]
PlayerEvenIfBanned = Annotated[Bearer, Depends(_require_player_even_if_banned)]
PlayerInPath = Annotated[PlayerId, Path(alias="player", pattern=PLAYER_ID)]
"""Whom a request is about."""
