"""The routes for creating, showing, renaming and deleting a player, for blocks, and for the passphrase."""

from fastapi import APIRouter, Request, Response

from app.accounts import cookie
from app.accounts.blocks import Blocks
from app.accounts.bodies import Account, ChosenName, FavouriteColour, NewPlayer, Passphrase, Ticket
from app.accounts.credentials.changes import Changes
from app.accounts.credentials.emails import Emails
from app.accounts.credentials.links import Links
from app.accounts.credentials.passkeys import Passkeys
from app.accounts.credentials.passwords import Passwords
from app.accounts.deletions import Deletions
from app.accounts.devices.labels import user_agent
from app.accounts.devices.online import Online
from app.accounts.devices.storage import Devices
from app.accounts.identity import Player, PlayerEvenIfBanned, PlayerInPath
from app.accounts.passphrase import PassphraseCheck
from app.accounts.people import Person, banned
from app.accounts.players import Players
from app.accounts.renaming import Renaming
from app.accounts.sessions import SIGN_INS, Sessions
from app.http.bodies import answer, body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.limits.costs import CHANGE, Cost
from app.http.openapi import takes
from app.http.origins import check_origin
from app.http.routing import Provided
from app.settings import Settings
from app.text import checked_name

router = APIRouter(tags=["Players"], dependencies=[USUAL_CHARGE])

_PASSPHRASES = Limit("tries at the passphrase", 20, 1 / 30)
"""By address. Only wrong ones count."""
_RENAMES = Limit("changes of name", 10, 0.1)
"""By player."""
_DELETION = Cost(100)


@router.post("/players", **takes(ChosenName, gives=NewPlayer, status=201, signed_in=False))
async def create_player(
    request: Request, caller: Browsing, players: Provided[Players], sessions: Provided[Sessions]
) -> Response:
    """There is no sign-up: a name makes a player. Keep the token, for it cannot be shown again."""
    replaced = await sessions.about_to_be_replaced(request)
    if replaced and replaced.is_banned:
        raise banned(replaced.id, replaced.name)
    name = checked_name((await body_of(request, ChosenName)).name)
    caller.limits.spend(SIGN_INS, caller.address)
    player, token = await players.create(name, user_agent(request))
    return await sessions.signed_in(request, NewPlayer(player, name, token), replaced)


@router.get("/me", **takes(gives=Person))
async def show_me(request: Request, player: Player, sessions: Provided[Sessions]) -> Response:
    """Also renews the cookie."""
    return sessions.renewed(answer(Person(player.id, player.name)), request, player)


@router.get("/me/account", **takes(gives=Account))
async def show_account(
    request: Request,
    devices: Provided[Devices],
    player: Player,
    links: Provided[Links],
    passwords: Provided[Passwords],
    passkeys: Provided[Passkeys],
    emails: Provided[Emails],
    changes: Provided[Changes],
    players: Provided[Players],
    blocks: Provided[Blocks],
) -> Response:
    """Your ways to sign in, what other devices have changed about them, and whom you have blocked."""
    await devices.note_user_agent(player, user_agent(request))
    account = Account(
        is_admin=player.is_admin,
        link=await links.has_personal(player.id),
        login=await passwords.login_of(player.id),
        passkeys=await passkeys.of(player.id),
        email=await emails.of(player.id),
        changes=await changes.untold(player),
        blocked=await blocks.of(player.id),
        colour=(await players.colours([player.id])).get(player.id),
    )
    return answer(account)


@router.patch("/me", **takes(ChosenName, gives=Person))
async def change_name(
    request: Request, caller: Browsing, player: Player, renaming: Provided[Renaming]
) -> Response:
    """The new name shows at every table, past ones included."""
    body = await body_of(request, ChosenName)
    caller.limits.spend(_RENAMES, player.id)
    caller.require(CHANGE)
    name, cost = await renaming.rename(player.id, body.name)
    caller.charge(cost)
    return answer(Person(player.id, name))


@router.put("/me/colour", **takes(FavouriteColour, status=204))
async def choose_colour(request: Request, player: Player, players: Provided[Players]) -> Response:
    """You get it at each table where it is free."""
    await players.set_colour(player.id, (await body_of(request, FavouriteColour)).colour)
    return no_content()


@router.delete("/me", **takes(status=204))
async def delete_me(
    request: Request,
    caller: Browsing,
    player: PlayerEvenIfBanned,
    deletions: Provided[Deletions],
    sessions: Provided[Sessions],
) -> Response:
    """Erases your name, sign-ins, chat, promises and imports. Bots finish your games in anonymous seats."""
    caller.spend(_DELETION)
    await deletions.delete(player.id)
    return sessions.signed_out(request, player)


@router.put("/me/blocks/{player}", **takes(status=204))
async def block(
    me: Player, other: PlayerInPath, blocks: Provided[Blocks], online: Provided[Online]
) -> Response:
    """Keeps someone from joining or chatting at any table where you sit."""
    await blocks.add(me.id, other)
    online.changed(me.id)
    return no_content()


@router.delete("/me/blocks/{player}", **takes(status=204))
async def unblock(
    me: Player, other: PlayerInPath, blocks: Provided[Blocks], online: Provided[Online]
) -> Response:
    await blocks.remove(me.id, other)
    online.changed(me.id)
    return no_content()


@router.post("/ticket", **takes(Passphrase, gives=Ticket, status=201, signed_in=False))
async def give_passphrase(
    request: Request, caller: Browsing, passphrase: Provided[PassphraseCheck], settings: Provided[Settings]
) -> Response:
    """Where the host has set a passphrase, it takes a ticket to create tables and to see the open ones."""
    check_origin(request, settings.public_url)
    body = await body_of(request, Passphrase)
    with caller.limits.spend_if_refused(_PASSPHRASES, caller.address):
        ticket = passphrase.ticket_for(body.passphrase)
    response = answer(Ticket(ticket), 201)
    cookie.set_value(passphrase.cookie, ticket, response, request, settings.public_url)
    return response
