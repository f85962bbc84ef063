"""The routes with which a player sets up and removes their personal link, password and passkeys."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response

from app.accounts.bodies import NewLink, NewPasskey, NewPassword
from app.accounts.credentials.changes import Changes
from app.accounts.credentials.links import Links, SignInLink, link_to
from app.accounts.credentials.passkeys import Passkeys
from app.accounts.credentials.passwords import Passwords
from app.accounts.devices.labels import user_agent
from app.accounts.identity import Player
from app.http.bodies import answer, body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.limits.costs import PASSWORD_HASH
from app.http.openapi import takes
from app.http.origins import own_origin
from app.http.routing import Provided
from app.settings import Settings

router = APIRouter(tags=["Credentials"], dependencies=[USUAL_CHARGE])

_NEW_PASSWORDS = Limit("new passwords", 60, 1 / 60)
"""By address. It also keeps anyone from finding out quickly which logins are taken."""


@router.post("/me/link", **takes(NewLink, gives=SignInLink, status=201))
async def create_personal_link(
    request: Request, player: Player, links: Provided[Links], settings: Provided[Settings]
) -> Response:
    """A link that signs you in on another device. It replaces the last one."""
    body = await body_of(request, NewLink)
    token = await links.replace_personal(player, sign_out_others=body.sign_out_others)
    return answer(link_to(token, request, settings.public_url), 201)


@router.delete("/me/link", **takes(status=204))
async def revoke_personal_link(player: Player, links: Provided[Links]) -> Response:
    """Devices that have already used the link stay signed in."""
    await links.revoke_personal(player)
    return no_content()


@router.put("/me/password", **takes(NewPassword, status=204))
async def set_password(
    request: Request, caller: Browsing, player: Player, passwords: Provided[Passwords]
) -> Response:
    """Replaces your login and password, if you had them."""
    body = await body_of(request, NewPassword)
    async with caller.long_work_lock():
        caller.limits.spend(_NEW_PASSWORDS, caller.address)
        caller.spend(PASSWORD_HASH)
        await passwords.set(player, body.login, body.password, sign_out_others=body.sign_out_others)
    return no_content()


@router.delete("/me/password", **takes(status=204))
async def remove_password(
    player: Player, passwords: Provided[Passwords], sign_out_others: bool = False
) -> Response:
    await passwords.remove(player, sign_out_others=sign_out_others)
    return no_content()


@router.post("/me/passkeys/options", **takes(gives=dict[str, Any]))
async def begin_passkey(
    request: Request, player: Player, passkeys: Provided[Passkeys], settings: Provided[Settings]
) -> Response:
    """The options for `navigator.credentials.create`, as JSON."""
    return answer(await passkeys.options_to_add(player, own_origin(request, settings.public_url)))


@router.post("/me/passkeys", **takes(NewPasskey, status=204))
async def add_passkey(
    request: Request, player: Player, passkeys: Provided[Passkeys], settings: Provided[Settings]
) -> Response:
    body, origin = await body_of(request, NewPasskey), own_origin(request, settings.public_url)
    await passkeys.add(
        player, body.passkey, origin, user_agent(request), sign_out_others=body.sign_out_others
    )
    return no_content()


@router.delete("/me/passkeys/{passkey}", **takes(status=204))
async def remove_passkey(
    player: Player,
    passkey: Annotated[str, Path(pattern="^[A-Za-z0-9_-]+$")],
    passkeys: Provided[Passkeys],
    sign_out_others: bool = False,
) -> Response:
    await passkeys.remove(player, passkey, sign_out_others=sign_out_others)
    return no_content()


@router.delete("/me/changes", **takes(status=204))
async def dismiss_changes(player: Player, changes: Provided[Changes]) -> Response:
    """This device has shown the `changes` of `GET /me/account`."""
    await changes.dismiss(player)
    return no_content()
