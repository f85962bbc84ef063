"""The routes that found a club, join one, and list a player's own."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta

from app.accounts.identity import Player
from app.accounts.passphrase import PassphraseCheck
from app.clubs.clubs import Clubs, ClubSummary, FoundedClub
from app.http.bodies import RequestBody, answer, body_of
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.routing import Provided
from app.tables.model.commands import Title

router = APIRouter(tags=["Clubs"], dependencies=[USUAL_CHARGE])

_NEW_CLUBS = Limit("new clubs", 20, 1 / 300)
"""By address."""


class ClubName(RequestBody):
    name: Title


class ClubInvite(RequestBody):
    invite: Annotated[str, Meta(max_length=1000)]
    """Its token, or its whole link."""
    namesake: bool = True
    """If false, you are refused where a member has your name. Otherwise you are shown with a number."""


@router.post("/clubs", **takes(ClubName, gives=FoundedClub, status=201))
async def found_club(
    request: Request,
    caller: Browsing,
    player: Player,
    clubs: Provided[Clubs],
    passphrase: Provided[PassphraseCheck],
) -> Response:
    """You are its organiser. Its invitation link is `…/clubs#INVITE`."""
    passphrase.require(request)
    body = await body_of(request, ClubName)
    caller.limits.spend(_NEW_CLUBS, caller.address)
    return answer(await clubs.found(player.id, body.name), 201)


@router.get("/clubs", **takes(gives=list[ClubSummary]))
async def list_clubs(player: Player, clubs: Provided[Clubs]) -> Response:
    """Those that you belong to."""
    return answer(await clubs.of(player.id))


@router.post("/clubs/invitation", **takes(ClubInvite, gives=ClubSummary, signed_in=False))
async def look_at_invitation(request: Request, clubs: Provided[Clubs]) -> Response:
    """Which club an invitation is for, without joining it."""
    return answer(await clubs.invited_to((await body_of(request, ClubInvite)).invite))


@router.post("/clubs/join", **takes(ClubInvite, gives=ClubSummary))
async def join_club(request: Request, player: Player, clubs: Provided[Clubs]) -> Response:
    body = await body_of(request, ClubInvite)
    return answer(await clubs.join(player.id, body.invite, namesake=body.namesake))
