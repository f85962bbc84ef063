"""The routes for creating, renaming and deleting a player, and for signing in and out."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from app.accounts import cookie
from app.accounts.bodies import ChosenName, Devices, LinkToken, NewPlayer, Passphrase, PersonalLink, Ticket
from app.accounts.deletions import Deletions
from app.accounts.identity import Player, check_sign_in, header_token
from app.accounts.passphrase import PassphraseCheck
from app.accounts.people import Person
from app.accounts.players import Bearer, Players, hash_of
from app.accounts.renaming import Renaming
from app.accounts.sign_ins import SignIns
from app.http.addresses import address
from app.http.bodies import answer, body_of, no_content
from app.http.limits.budgets import Caller, Limit, Limits
from app.http.limits.charging import USUAL_CHARGE
from app.http.limits.costs import CHANGE, Cost
from app.http.openapi import takes
from app.http.origins import check_origin
from app.http.routing import Provided
from app.refusal import Refusal
from app.settings import Settings
from app.text import checked_name

router = APIRouter(tags=["Players"], dependencies=[USUAL_CHARGE])

_SIGN_INS = Limit("sign-ins from this address", 100, 0.2)
"""By address."""
_PASSPHRASES = Limit("tries at the passphrase", 20, 1 / 30)
"""By address. Only wrong ones count."""
_RENAMES = Limit("changes of name", 10, 0.1)
"""By player."""
_DELETION = Cost(100)

Browsing = Annotated[Caller, USUAL_CHARGE]


@router.post("/players", **takes(ChosenName, gives=NewPlayer, status=201, signed_in=False))
async def create_player(
    request: Request,
    players: Provided[Players],
    sign_ins: Provided[SignIns],
    limits: Provided[Limits],
    settings: Provided[Settings],
) -> Response:
    """There is no sign-up: a name makes a player. Keep the token, for it cannot be shown again."""
    await check_sign_in(request, players, settings)
    name = checked_name((await body_of(request, ChosenName)).name)
    limits.spend(_SIGN_INS, address(request))
    player, token = await players.create(name)
    return await _signed_in(NewPlayer(player, name, token), request, players, sign_ins, settings)


@router.get("/me", **takes(gives=Person))
async def show_me(request: Request, player: Player, settings: Provided[Settings]) -> Response:
    """Also renews the cookie."""
    response = answer(Person(player.id, player.name))
    if header_token(request) is None:
        cookie.set_tokens(cookie.tokens_in(request), response, request, settings.public_url)
    return response


@router.patch("/me", **takes(ChosenName, gives=Person))
async def change_name(
    request: Request,
    caller: Browsing,
    player: Player,
    renaming: Provided[Renaming],
    limits: Provided[Limits],
) -> Response:
    """The new name shows at every table, past ones included."""
    body = await body_of(request, ChosenName)
    limits.spend(_RENAMES, player.id)
    caller.require(CHANGE)
    name, cost = await renaming.rename(player.id, body.name)
    caller.charge(cost)
    return answer(Person(player.id, name))


@router.delete("/me", **takes(status=204))
async def delete_me(
    request: Request,
    caller: Browsing,
    player: Player,
    deletions: Provided[Deletions],
    settings: Provided[Settings],
) -> Response:
    """Erases your name, sign-ins, chat, promises and imports. Bots finish your games in anonymous seats."""
    caller.spend(_DELETION)
    await deletions.delete(player.id)
    return _signed_out(player, request, settings)


@router.post("/me/link", **takes(gives=PersonalLink, status=201))
async def create_personal_link(
    request: Request, player: Player, players: Provided[Players], settings: Provided[Settings]
) -> Response:
    """A link that signs you in on another device. It replaces the last one."""
    token = await players.replace_link(player.id)
    root = settings.public_url or str(request.base_url).rstrip("/")
    return answer(PersonalLink(f"{root}/link#{token}", token), 201)


@router.delete("/me/link", **takes(status=204))
async def revoke_personal_link(player: Player, players: Provided[Players]) -> Response:
    """Devices that have already used the link stay signed in."""
    await players.revoke_link(player.id)
    return no_content()


@router.get("/me/devices", **takes(gives=Devices))
async def count_devices(player: Player, players: Provided[Players]) -> Response:
    tokens = await players.count_tokens(player.id)
    return answer(Devices(link=tokens["link"] > 0, others=tokens["device"] - 1))


@router.delete("/me/devices", **takes(status=204))
async def sign_out_other_devices(
    player: Player, players: Provided[Players], sign_ins: Provided[SignIns]
) -> Response:
    """Also revokes the personal link."""
    sign_ins.revoked(await players.sign_out_others(player))
    return no_content()


@router.post("/link", **takes(LinkToken, gives=Person, signed_in=False))
async def look_at_personal_link(request: Request, players: Provided[Players]) -> Response:
    """Whose link this is, without using it."""
    owner = await _link_owner(request, players)
    return answer(Person(owner.id, owner.name))


@router.post("/session", **takes(LinkToken, gives=NewPlayer, status=201, signed_in=False))
async def sign_in_with_personal_link(
    request: Request,
    players: Provided[Players],
    sign_ins: Provided[SignIns],
    limits: Provided[Limits],
    settings: Provided[Settings],
) -> Response:
    await check_sign_in(request, players, settings)
    owner = await _link_owner(request, players)
    limits.spend(_SIGN_INS, address(request))
    token = await players.add_device(owner.id)
    return await _signed_in(NewPlayer(owner.id, owner.name, token), request, players, sign_ins, settings)


@router.delete("/session", **takes(status=204))
async def sign_out(
    request: Request,
    player: Player,
    players: Provided[Players],
    sign_ins: Provided[SignIns],
    settings: Provided[Settings],
) -> Response:
    """Without a personal link or another device, there is no way back in."""
    sign_ins.revoked(await players.sign_out(player))
    return _signed_out(player, request, settings)


@router.post("/ticket", **takes(Passphrase, gives=Ticket, status=201, signed_in=False))
async def give_passphrase(
    request: Request,
    passphrase: Provided[PassphraseCheck],
    limits: Provided[Limits],
    settings: Provided[Settings],
) -> Response:
    """Where the host has set a passphrase, it takes a ticket to create tables and to see the open ones."""
    check_origin(request, settings.public_url)
    body = await body_of(request, Passphrase)
    with limits.spend_if_refused(_PASSPHRASES, address(request)):
        ticket = passphrase.ticket_for(body.passphrase)
    response = answer(Ticket(ticket), 201)
    cookie.set_value(passphrase.cookie, ticket, response, request, settings.public_url)
    return response


async def _link_owner(request: Request, players: Players) -> Bearer:
    owner = await players.bearer([(await body_of(request, LinkToken)).token], "link")
    if owner is None:
        raise Refusal("unauthenticated", "This personal link is incomplete, or was revoked.", "link_revoked")
    return owner


async def _signed_in(
    player: NewPlayer, request: Request, players: Players, sign_ins: SignIns, settings: Settings
) -> Response:
    """Answers with the new token, which replaces the cookie's. The replaced token is signed out."""
    if replaced := await players.bearer(cookie.tokens_in(request), "device"):
        sign_ins.revoked(await players.sign_out(replaced))
    response = answer(player, 201)
    tokens = [player.token, *_other_tokens(request, replaced)]
    cookie.set_tokens(tokens, response, request, settings.public_url)
    return response


def _signed_out(player: Bearer, request: Request, settings: Settings) -> Response:
    response = no_content()
    cookie.set_tokens(_other_tokens(request, player), response, request, settings.public_url)
    return response


def _other_tokens(request: Request, own: Bearer | None) -> list[str]:
    return [token for token in cookie.tokens_in(request) if not own or hash_of(token) != own.token_hash]
