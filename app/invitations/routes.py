"""The routes that invite someone to a table by name, and that list a player's invitations."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from app.accounts.devices.online import Online
from app.accounts.identity import Player
from app.accounts.people import Person, PlayerId, PlayerReference
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.routing import Provided
from app.invitations.acquaintances import Acquaintances
from app.invitations.storage import Invitation, Invitations
from app.refusal import Refusal
from app.tables import costs
from app.tables.access import Code, TableAccess
from app.tables.model.commands import DeclineRematch
from app.tables.runtime.registry import Registry

router = APIRouter(tags=["Invitations"], dependencies=[USUAL_CHARGE])

MOST_SUGGESTED = 30
_INVITATIONS = Limit("invitations", 60, 1 / 20)
"""By player."""


class NewInvitation(RequestBody):
    player: PlayerReference


class Invitee(Struct):
    id: PlayerId
    name: str
    is_online: bool
    is_invited: bool
    has_declined: bool


@router.get("/me/invitations", **takes(gives=list[Invitation]))
async def list_invitations(player: Player, invitations: Provided[Invitations]) -> Response:
    return answer(await invitations.of(player.id))


@router.delete("/me/invitations/{code}", **takes(status=204))
async def dismiss_invitation(
    player: Player, code: Code, invitations: Provided[Invitations], registry: Provided[Registry]
) -> Response:
    """A rematch then no longer waits for you."""
    if await invitations.is_to_rematch(code, player.id):
        await registry.submit(code, player.id, DeclineRematch())
    await invitations.dismiss(code, player.id)
    return no_content()


@router.get("/tables/{code}/invitations", **takes(gives=list[Invitee]))
async def suggest_invitees(
    caller: Browsing,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    acquaintances: Provided[Acquaintances],
    invitations: Provided[Invitations],
    online: Provided[Online],
    text: Annotated[str, Query(max_length=200)] = "",
) -> Response:
    """Up to 30 people whom you could invite to your table, those who are online first."""
    caller.spend(costs.HISTORY)
    table = await tables.table(code, caller)
    table.require_seat(player.id)
    here, invited = online.players(), await invitations.invited_to(code)
    known = (each for each in await acquaintances.of(player.id, text) if each.id not in table.players)
    best = sorted(known, key=lambda each: (each.id not in invited, each.id not in here))[:MOST_SUGGESTED]
    return answer(
        [
            Invitee(each.id, each.name, each.id in here, each.id in invited, invited.get(each.id, False))
            for each in best
        ]
    )


@router.post("/tables/{code}/invitations", **takes(NewInvitation, status=204))
async def invite(
    request: Request,
    caller: Browsing,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    acquaintances: Provided[Acquaintances],
    invitations: Provided[Invitations],
) -> Response:
    """Anyone who sits in a lobby can invite a member of their clubs, or someone they have played with."""
    invitee = (await body_of(request, NewInvitation)).player
    caller.limits.spend(_INVITATIONS, player.id)
    table = await tables.table(code, caller)
    table.require_seat(player.id)
    table.require_lobby()
    if invitee not in {each.id for each in await acquaintances.of(player.id)}:
        message = "You can invite by name the members of your clubs, and people you have played with."
        raise Refusal("forbidden", message, "not_acquainted")
    await invitations.send(table, [invitee], "invited", Person(player.id, player.name))
    return no_content()
