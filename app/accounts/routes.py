"""Names, devices and personal links."""

from fastapi import APIRouter, Request, Response

from app.accounts import cookie
from app.accounts.identity import Player, check_sign_in, header_token
from app.accounts.players import Bearer, hash_of
from app.http.addresses import address
from app.http.bodies import answer, body_of, no_content
from app.http.openapi import takes
from app.refusal import Refusal
from app.tables.access import Server, Services
from app.tables.bodies import ChosenName, Devices, LinkToken, NewPlayer, PersonalLink
from app.tables.lists.results import PlayerResults
from app.tables.views.state import Person
from app.text import checked_name

router = APIRouter(tags=["Players"])


@router.post("/players", **takes(ChosenName, gives=NewPlayer, status=201, signed_in=False))
async def create_player(request: Request, server: Server) -> Response:
    """There is no sign-up: a name makes a player. Keep the token, for it cannot be shown again."""
    await check_sign_in(request, server)
    name = checked_name((await body_of(request, ChosenName)).name)
    server.limits.spend(server.limits.sign_ins, address(request))
    player, token = await server.store.players.create(name)
    return await _signed_in(NewPlayer(player, name, token), request, server)


@router.get("/me", **takes(gives=Person))
async def show_me(request: Request, player: Player, server: Server) -> Response:
    """Also renews the cookie."""
    response = answer(Person(player.id, player.name))
    if header_token(request) is None:
        cookie.keep(cookie.tokens_in(request), response, request, server.settings.public_url)
    return response


@router.patch("/me", **takes(ChosenName, gives=Person))
async def change_name(request: Request, player: Player, server: Server) -> Response:
    """The new name shows at every table, past ones included."""
    body = await body_of(request, ChosenName)
    server.limits.spend(server.limits.renames, player.id)
    return answer(Person(player.id, await server.node.rename(player.id, body.name)))


@router.delete("/me", **takes(status=204))
async def delete_me(request: Request, player: Player, server: Server) -> Response:
    """Erases your name, sign-ins, chat, promises and imports. Bots finish your games in anonymous seats."""
    await server.node.deletions.delete(player.id)
    return _signed_out(player, request, server)


@router.get("/me/history", **takes(gives=PlayerResults))
async def show_history(player: Player, server: Server) -> Response:
    """Your results by game and against each friend. Abandoned and imported games do not count."""
    return answer(await server.store.results.of(player.id))


@router.post("/me/link", **takes(gives=PersonalLink, status=201))
async def create_personal_link(request: Request, player: Player, server: Server) -> Response:
    """A link that signs you in on another device. It replaces the last one."""
    token = await server.store.players.replace_link(player.id)
    root = server.settings.public_url or str(request.base_url).rstrip("/")
    return answer(PersonalLink(f"{root}/link#{token}", token), 201)


@router.delete("/me/link", **takes(status=204))
async def revoke_personal_link(player: Player, server: Server) -> Response:
    """Devices that have already used the link stay signed in."""
    await server.store.players.revoke_link(player.id)
    return no_content()


@router.get("/me/devices", **takes(gives=Devices))
async def count_devices(player: Player, server: Server) -> Response:
    tokens = await server.store.players.count_tokens(player.id)
    return answer(Devices(link=tokens["link"] > 0, others=tokens["device"] - 1))


@router.delete("/me/devices", **takes(status=204))
async def sign_out_other_devices(player: Player, server: Server) -> Response:
    """Also revokes the personal link."""
    server.node.relay.signed_out(await server.store.players.sign_out_others(player))
    return no_content()


@router.post("/link", **takes(LinkToken, gives=Person, signed_in=False))
async def look_at_personal_link(request: Request, server: Server) -> Response:
    """Whose link this is, without using it."""
    owner = await _link_owner(request, server)
    return answer(Person(owner.id, owner.name))


@router.post("/session", **takes(LinkToken, gives=NewPlayer, status=201, signed_in=False))
async def sign_in_with_personal_link(request: Request, server: Server) -> Response:
    await check_sign_in(request, server)
    owner = await _link_owner(request, server)
    server.limits.spend(server.limits.sign_ins, address(request))
    token = await server.store.players.add_device(owner.id)
    return await _signed_in(NewPlayer(owner.id, owner.name, token), request, server)


@router.delete("/session", **takes(status=204))
async def sign_out(request: Request, player: Player, server: Server) -> Response:
    """Without a personal link or another device, there is no way back in."""
    server.node.relay.signed_out(await server.store.players.sign_out(player))
    return _signed_out(player, request, server)


async def _link_owner(request: Request, server: Services) -> Bearer:
    owner = await server.store.players.bearer([(await body_of(request, LinkToken)).token], "link")
    if owner is None:
        raise Refusal("unauthenticated", "This personal link is incomplete, or was revoked.", "link_revoked")
    return owner


async def _signed_in(player: NewPlayer, request: Request, server: Services) -> Response:
    """The new token takes the place of the one that the cookie held, which is signed out."""
    if replaced := await server.store.players.bearer(cookie.tokens_in(request), "device"):
        server.node.relay.signed_out(await server.store.players.sign_out(replaced))
    response = answer(player, 201)
    cookie.keep(
        [player.token, *_other_tokens(request, replaced)], response, request, server.settings.public_url
    )
    return response


def _signed_out(player: Bearer, request: Request, server: Services) -> Response:
    response = no_content()
    cookie.keep(_other_tokens(request, player), response, request, server.settings.public_url)
    return response


def _other_tokens(request: Request, own: Bearer | None) -> list[str]:
    return [token for token in cookie.tokens_in(request) if not own or hash_of(token) != own.token_hash]
