"""The routes that sign a device in and out."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.accounts.bodies import Credentials, CurrentSession, LinkToken, NewPlayer
from app.accounts.credentials.guesses import guessing
from app.accounts.credentials.links import Links
from app.accounts.credentials.passkeys import Passkeys
from app.accounts.credentials.passwords import Passwords
from app.accounts.devices.labels import user_agent
from app.accounts.devices.online import device_id
from app.accounts.devices.storage import Devices
from app.accounts.identity import Player, Visitor
from app.accounts.people import Person
from app.accounts.players import Players
from app.accounts.sessions import SIGN_INS, Sessions
from app.http.bodies import answer, body_of
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.limits.costs import PASSWORD_HASH
from app.http.openapi import takes
from app.http.origins import own_origin
from app.http.routing import Provided
from app.refusal import Refusal
from app.settings import Settings

router = APIRouter(tags=["Signing in"], dependencies=[USUAL_CHARGE])


@router.post("/link", **takes(LinkToken, gives=Person, signed_in=False))
async def look_at_link(request: Request, links: Provided[Links], players: Provided[Players]) -> Response:
    """Whose personal or recovery link this is, without using it."""
    proof = await links.proof((await body_of(request, LinkToken)).token)
    return answer(await players.person(proof.player))


@router.get("/session", **takes(gives=CurrentSession, signed_in=False))
async def show_session(request: Request, visitor: Visitor, sessions: Provided[Sessions]) -> Response:
    """Like `GET /me`, but it does not refuse a guest, which a browser would log as an error."""
    if visitor is None:
        return answer(CurrentSession(None, (await sessions.why_unknown(request)).problem))
    return sessions.renewed(answer(CurrentSession(Person(visitor.id, visitor.name), None)), request, visitor)


@router.post("/session/options", **takes(gives=dict[str, Any], signed_in=False))
async def begin_sign_in(
    request: Request, passkeys: Provided[Passkeys], settings: Provided[Settings]
) -> Response:
    """The options for `navigator.credentials.get`, as JSON, to sign in with a passkey."""
    return answer(await passkeys.options_to_sign_in(own_origin(request, settings.public_url)))


@router.post("/session", **takes(Credentials, gives=NewPlayer, status=201, signed_in=False))
async def sign_in(
    request: Request,
    caller: Browsing,
    sessions: Provided[Sessions],
    devices: Provided[Devices],
    links: Provided[Links],
    passwords: Provided[Passwords],
    passkeys: Provided[Passkeys],
    settings: Provided[Settings],
) -> Response:
    """Takes a link's `token`, or `login` and `password`, or a `passkey`'s answer."""
    replaced = await sessions.about_to_be_replaced(request)
    match await body_of(request, Credentials):
        case Credentials(token=str(token), login=None, password=None, passkey=None):
            proof = await links.proof(token)
        case Credentials(token=None, login=str(login), password=str(password), passkey=None):
            async with guessing(caller.limits, login, caller.address):
                caller.spend(PASSWORD_HASH)
                proof = await passwords.proof(login, password)
        case Credentials(token=None, login=None, password=None, passkey=dict(signed)):
            proof = await passkeys.proof(signed, own_origin(request, settings.public_url))
        case _:
            raise Refusal("invalid", "Send either `token`, or `login` and `password`, or `passkey`.")
    caller.limits.spend(SIGN_INS, caller.address)
    player, device_token = await devices.sign_in(proof, user_agent(request))
    return await sessions.signed_in(request, NewPlayer(player.id, player.name, device_token), replaced)


@router.delete("/session", **takes(status=204))
async def sign_out(
    request: Request, player: Player, sessions: Provided[Sessions], devices: Provided[Devices]
) -> Response:
    """Without a credential or another device, only the others at a table or an admin can let you back in."""
    await devices.sign_out(player.id, device_id(player.token_hash))
    return sessions.signed_out(request, player)
