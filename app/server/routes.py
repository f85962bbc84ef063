"""What the server offers, and whether it is well."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from app.accounts import cookie
from app.accounts.identity import check_origin
from app.components.files import STANDARD
from app.engine import Game
from app.games import GAMES
from app.http.addresses import address
from app.http.bodies import answer, body_of
from app.http.openapi import takes
from app.tables.access import Server
from app.tables.bodies import ComponentSetInfo, GameInfo, Health, Passphrase, ServerInfo, Ticket
from app.tables.model.games import ComponentSet

VERSION = version("ludi-romani")

router = APIRouter(tags=["Server"])
health = APIRouter(tags=["Server"])


@router.get("/server", **takes(gives=ServerInfo, signed_in=False))
async def describe_server(request: Request, server: Server) -> Response:
    push, admitted = bool(server.settings.push_hosts), server.door.admits(request)
    return answer(ServerInfo(VERSION, server.settings.public_url, push, admitted))


@router.post("/ticket", **takes(Passphrase, gives=Ticket, status=201, signed_in=False))
async def give_passphrase(request: Request, server: Server) -> Response:
    """Where the host has set a passphrase, it takes a ticket to create tables and to see the open ones."""
    check_origin(request, server)
    body = await body_of(request, Passphrase)
    with server.limits.spend_if_refused(server.limits.passphrases, address(request)):
        ticket = server.door.ticket_for(body.passphrase)
    response = answer(Ticket(ticket), 201)
    cookie.put(server.door.cookie, ticket, response, request, server.settings.public_url)
    return response


@router.get("/games", **takes(gives=list[GameInfo], signed_in=False))
async def list_games(server: Server) -> Response:
    offered = await server.node.shelf.sets()
    return answer([_describe(game, offered) for game in GAMES.values()])


@health.head("/healthz", include_in_schema=False)
@health.get("/healthz", **takes(gives=Health, signed_in=False))
async def alive() -> Response:
    """The server takes requests."""
    return answer(Health("ok"))


@health.head("/readyz", include_in_schema=False)
@health.get("/readyz", **takes(gives=Health, signed_in=False))
async def ready(server: Server) -> Response:
    """The database answers too."""
    await server.store.database.ping()
    return answer(Health("ok"))


def _describe(game: Game, offered: list[ComponentSet]) -> GameInfo:
    fewest, most = game.standard_seat_limits
    names = [STANDARD, *(each.name for each in offered if each.game == game.id)]
    sets = [ComponentSetInfo(name) for name in names]
    return GameInfo(game.id, game.title, fewest, most, _options_schema(game), game.levels, sets)


@cache
def _options_schema(game: Game) -> dict[str, Any]:
    """With the properties at the top, where a form looks for them."""
    definitions = msgspec.json.schema(game.types.options)["$defs"]
    schema: dict[str, Any] = definitions.pop(game.types.options.__name__)
    return schema | ({"$defs": definitions} if definitions else {})
