"""The routes that describe the server and its games, and the health checks."""

from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from app.accounts.passphrase import PassphraseCheck
from app.admin.notice import Notices
from app.components.files import STANDARD
from app.components.sets import ComponentSets
from app.components.sharing import ComponentSet
from app.db.database import Database
from app.engine import Game
from app.games import GAMES
from app.http.bodies import answer
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided
from app.practice.levels import RATINGS
from app.server.bodies import ComponentSetInfo, GameInfo, Health, ServerInfo
from app.settings import Settings

VERSION = version("ludi-romani")

router = APIRouter(tags=["Server"], dependencies=[USUAL_CHARGE])
health = APIRouter(tags=["Server"])


@router.get("/server", **takes(gives=ServerInfo, signed_in=False))
async def describe_server(
    request: Request,
    passphrase: Provided[PassphraseCheck],
    notices: Provided[Notices],
    settings: Provided[Settings],
) -> Response:
    channels = bool(settings.push_hosts), bool(settings.smtp_url), list(settings.webhook_hosts)
    return answer(
        ServerInfo(VERSION, settings.public_url, *channels, passphrase.admits(request), notices.notice)
    )


@router.get("/games", **takes(gives=list[GameInfo], signed_in=False))
async def list_games(component_sets: Provided[ComponentSets]) -> Response:
    offered = await component_sets.sets()
    return answer([_describe(game, offered) for game in GAMES.values()])


@health.head("/healthz", include_in_schema=False)
@health.get("/healthz", **takes(gives=Health, signed_in=False))
async def alive() -> Response:
    """The server takes requests."""
    return answer(Health("ok"))


@health.head("/readyz", include_in_schema=False)
@health.get("/readyz", **takes(gives=Health, signed_in=False))
async def ready(database: Provided[Database]) -> Response:
    """The database answers too."""
    await database.ping()
    return answer(Health("ok"))


def _describe(game: Game, offered: list[ComponentSet]) -> GameInfo:
    fewest, most = game.standard_seat_limits
    names = [STANDARD, *(each.name for each in offered if each.game == game.id)]
    sets = [ComponentSetInfo(name) for name in names]
    ratings = [RATINGS[level] for level in game.levels]
    return GameInfo(game.id, game.title, fewest, most, _options_schema(game), game.levels, ratings, sets)


@cache
def _options_schema(game: Game) -> dict[str, Any]:
    """The options' JSON Schema, with the properties at the top level, where a form looks for them."""
    definitions = msgspec.json.schema(game.types.options)["$defs"]
    schema: dict[str, Any] = definitions.pop(game.types.options.__name__)
    return schema | ({"$defs": definitions} if definitions else {})
