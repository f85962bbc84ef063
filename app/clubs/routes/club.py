"""The routes for a club's page, its members, its chat, and being up for a game."""

from functools import partial
from typing import Annotated

from fastapi import Path, Query, Request, Response

from app.accounts.identity import PlayerInPath
from app.clubs.chat import ClubChat, ClubChatPage
from app.clubs.clubs import Clubs, FoundedClub
from app.clubs.overview import Club, ClubOverview
from app.clubs.routes.access import Member, NewTables, Organiser, club_router, making_tables
from app.clubs.routes.founding import ClubName
from app.clubs.seating.wishes import NewWish, Wishes
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import Browsing
from app.http.limits.costs import Cost
from app.http.openapi import takes
from app.http.routing import Provided
from app.ids import SORTED_ID
from app.tables.lists.queries import TableList

router = club_router()

_PAGE = Cost(20)
_CHAT = Limit("messages", 20, 0.5)
"""By player."""


class NewLine(RequestBody):
    text: str


class MemberRole(RequestBody):
    is_organiser: bool


@router.get("", **takes(gives=Club))
async def show_club(caller: Browsing, member: Member, overview: Provided[ClubOverview]) -> Response:
    caller.charge(_PAGE)
    return answer(await overview.show(member))


@router.patch("", **takes(ClubName, status=204))
async def rename_club(request: Request, organiser: Organiser, clubs: Provided[Clubs]) -> Response:
    await clubs.rename(organiser.club, (await body_of(request, ClubName)).name)
    return no_content()


@router.post("/invite", **takes(gives=FoundedClub, status=201))
async def replace_invitation(organiser: Organiser, clubs: Provided[Clubs]) -> Response:
    """The old link stops working."""
    return answer(FoundedClub(organiser.club, await clubs.replace_invite(organiser.club)), 201)


@router.patch("/members/{player}", **takes(MemberRole, status=204))
async def set_role(
    request: Request, organiser: Organiser, player: PlayerInPath, clubs: Provided[Clubs]
) -> Response:
    await clubs.set_organiser(
        organiser.club, player, is_organiser=(await body_of(request, MemberRole)).is_organiser
    )
    return no_content()


@router.delete("/members/{player}", **takes(status=204))
async def remove_member(member: Member, player: PlayerInPath, clubs: Provided[Clubs]) -> Response:
    """With your own id, you leave. Removing someone else also replaces the invitation, which they know."""
    if player != member.player:
        member.require_organiser()
        await clubs.require_among_members(member.club, player)
    await clubs.remove(member.club, player, replace_invite=player != member.player)
    return no_content()


@router.get("/tables", **takes(gives=TableList))
async def list_club_tables(
    member: Member, overview: Provided[ClubOverview], cursor: str | None = None
) -> Response:
    """The open and running ones."""
    return answer(await overview.tables(member, cursor))


@router.get("/chat", **takes(gives=ClubChatPage))
async def list_club_chat(
    member: Member, chat: Provided[ClubChat], cursor: Annotated[str | None, Query(pattern=SORTED_ID)] = None
) -> Response:
    return answer(await chat.page(member.club, cursor))


@router.post("/chat", **takes(NewLine, status=204))
async def say_in_club(
    request: Request, caller: Browsing, member: Member, chat: Provided[ClubChat]
) -> Response:
    caller.limits.spend(_CHAT, member.player)
    await chat.say(member, (await body_of(request, NewLine)).text)
    return no_content()


@router.delete("/chat/{line}", **takes(status=204))
async def delete_club_line(
    member: Member, line: Annotated[str, Path(pattern=SORTED_ID)], chat: Provided[ClubChat]
) -> Response:
    """An organiser can delete any line, and a member their own."""
    await chat.delete(member, line)
    return no_content()


@router.put("/wish", **takes(NewWish, gives=NewTables))
async def be_up_for_a_game(
    request: Request, caller: Browsing, member: Member, wishes: Provided[Wishes]
) -> Response:
    """`tables` has a code if enough agree now."""
    return answer(await making_tables(caller, partial(wishes.put, member, await body_of(request, NewWish))))


@router.delete("/wish", **takes(status=204))
async def withdraw_wish(member: Member, wishes: Provided[Wishes]) -> Response:
    await wishes.withdraw(member)
    return no_content()
