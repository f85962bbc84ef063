"""The console's routes for finding players, and for what an admin can do about one."""

from typing import Annotated

from fastapi import Query, Request, Response

from app.accounts.bodies import ChosenName
from app.accounts.credentials.links import Links, SignInLink, link_to
from app.accounts.deletions import Deletions
from app.accounts.identity import PlayerInPath
from app.accounts.people import PlayerId
from app.accounts.players import Bearer, Players
from app.accounts.renaming import Renaming
from app.admin.access import Admin, admin_router
from app.admin.chat import ChatLine, ChatModeration
from app.admin.log import AdminLog
from app.admin.players import FoundPlayers, PlayerDetails, PlayerFilter, PlayerSearch
from app.admin.roles import Roles
from app.http.bodies import answer, body_of, no_content
from app.http.openapi import takes
from app.http.routing import Provided
from app.refusal import Refusal
from app.settings import Settings

router = admin_router()

SearchText = Annotated[str, Query(max_length=500)]
Log = Provided[AdminLog]


@router.get("/players", **takes(gives=FoundPlayers))
async def find_players(
    search: Provided[PlayerSearch], text: SearchText = "", show: PlayerFilter = "all"
) -> Response:
    """`text` is a part of a name, or an id."""
    return answer(await search.find(text, show))


@router.get("/players/{player}", **takes(gives=PlayerDetails))
async def show_player(player: PlayerInPath, search: Provided[PlayerSearch]) -> Response:
    return answer(await search.one(player))


@router.patch("/players/{player}", **takes(ChosenName, status=204))
async def rename_player(
    request: Request,
    admin: Admin,
    player: PlayerInPath,
    players: Provided[Players],
    renaming: Provided[Renaming],
    log: Log,
) -> Response:
    body = await body_of(request, ChosenName)
    await players.person(player)
    async with log.recording(admin.id, "renamed", player=player):
        await renaming.rename(player, body.name)
    return no_content()


@router.delete("/players/{player}", **takes(status=204))
async def delete_player(
    admin: Admin, player: PlayerInPath, players: Provided[Players], deletions: Provided[Deletions], log: Log
) -> Response:
    """As if they had deleted their identity themselves."""
    _require_other(admin, player)
    await players.person(player)
    async with log.recording(admin.id, "deleted", player=player):
        await deletions.delete(player)
    return no_content()


@router.post("/players/{player}/recovery", **takes(gives=SignInLink, status=201))
async def issue_recovery_link(
    request: Request,
    admin: Admin,
    player: PlayerInPath,
    links: Provided[Links],
    settings: Provided[Settings],
    log: Log,
) -> Response:
    """A link that signs one device in as this player, within a day. Their other devices are told."""
    async with log.recording(admin.id, "recovery_issued", player=player):
        token = await links.replace_recovery(player)
    return answer(link_to(token, request, settings.public_url), 201)


@router.put("/players/{player}/ban", **takes(status=204))
async def ban_player(admin: Admin, player: PlayerInPath, roles: Provided[Roles], log: Log) -> Response:
    """They leave their lobbies, and bots play their games. They can still delete their identity."""
    async with log.recording(admin.id, "banned", player=player):
        await roles.ban(player)
    return no_content()


@router.delete("/players/{player}/ban", **takes(status=204))
async def unban_player(admin: Admin, player: PlayerInPath, roles: Provided[Roles], log: Log) -> Response:
    async with log.recording(admin.id, "unbanned", player=player):
        await roles.unban(player)
    return no_content()


@router.put("/players/{player}/admin", **takes(status=204))
async def promote_player(admin: Admin, player: PlayerInPath, roles: Provided[Roles], log: Log) -> Response:
    async with log.recording(admin.id, "promoted", player=player):
        await roles.set_admin(player, is_admin=True)
    return no_content()


@router.delete("/players/{player}/admin", **takes(status=204))
async def demote_player(admin: Admin, player: PlayerInPath, roles: Provided[Roles], log: Log) -> Response:
    _require_other(admin, player)
    async with log.recording(admin.id, "demoted", player=player):
        await roles.set_admin(player, is_admin=False)
    return no_content()


@router.get("/players/{player}/chat", **takes(gives=list[ChatLine]))
async def list_players_chat(player: PlayerInPath, chat: Provided[ChatModeration]) -> Response:
    """Their latest 100 lines, at any table."""
    return answer(await chat.of_player(player))


@router.delete("/players/{player}/chat", **takes(status=204))
async def delete_players_chat(
    admin: Admin, player: PlayerInPath, players: Provided[Players], chat: Provided[ChatModeration], log: Log
) -> Response:
    await players.person(player)
    async with log.recording(admin.id, "chat_deleted", player=player):
        await chat.delete_all_of(player)
    return no_content()


def _require_other(admin: Bearer, player: PlayerId) -> None:
    """So that a slip does not leave the server without an admin."""
    if player == admin.id:
        raise Refusal("forbidden", "You cannot do that to yourself here.", "not_yourself")
