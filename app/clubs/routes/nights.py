"""The routes for a club's game nights."""

import asyncio
from functools import partial

from fastapi import Request, Response

from app.clubs.ids import IdInPath
from app.clubs.nights.calendar import calendar_file
from app.clubs.nights.seating import NewSeating, NightSeating
from app.clubs.nights.storage import Answer, NewNight, Nights
from app.clubs.overview import ClubOverview
from app.clubs.routes.access import Member, NewId, NewTables, Organiser, club_router, making_tables
from app.http.bodies import RequestBody, answer, as_download, body_of, no_content
from app.http.limits.charging import Browsing
from app.http.limits.costs import Cost
from app.http.openapi import takes
from app.http.origins import public_root
from app.http.routing import Provided
from app.settings import Settings

router = club_router()

_CALENDAR = Cost(50)


class NightAnswer(RequestBody):
    answer: Answer


@router.post("/nights", **takes(NewNight, gives=NewId, status=201))
async def plan_night(request: Request, organiser: Organiser, nights: Provided[Nights]) -> Response:
    return answer(NewId(await nights.plan(organiser.club, await body_of(request, NewNight))), 201)


@router.put("/nights/{night}", **takes(NewNight, status=204))
async def change_night(
    request: Request, organiser: Organiser, night: IdInPath, nights: Provided[Nights]
) -> Response:
    """A new time clears the answers."""
    await nights.change(organiser.club, night, await body_of(request, NewNight))
    return no_content()


@router.delete("/nights/{night}", **takes(status=204))
async def cancel_night(organiser: Organiser, night: IdInPath, nights: Provided[Nights]) -> Response:
    await nights.cancel(organiser.club, night)
    return no_content()


@router.put("/nights/{night}/answer", **takes(NightAnswer, status=204))
async def answer_night(
    request: Request, member: Member, night: IdInPath, nights: Provided[Nights]
) -> Response:
    await nights.answer(member, night, (await body_of(request, NightAnswer)).answer)
    return no_content()


@router.get("/nights/{night}/calendar.ics", **takes(gives_file="text/calendar"))
async def export_night(
    request: Request,
    caller: Browsing,
    member: Member,
    night: IdInPath,
    nights: Provided[Nights],
    overview: Provided[ClubOverview],
    settings: Provided[Settings],
) -> Response:
    caller.spend(_CALENDAR)
    name, _ = await overview.name_and_invite(member.club)
    url = f"{public_root(request, settings.public_url)}/clubs/{member.club}"
    file = await asyncio.to_thread(calendar_file, await nights.one(member.club, night), name, url)
    return Response(file, media_type="text/calendar", headers=as_download("game-night.ics"))


@router.post("/nights/{night}/tables", **takes(NewSeating, gives=NewTables, status=201))
async def seat_night(
    request: Request,
    caller: Browsing,
    organiser: Organiser,
    night: IdInPath,
    nights: Provided[Nights],
    seating: Provided[NightSeating],
) -> Response:
    """Seats people in lobbies of legal sizes, and tells each where."""
    wanted, found = await body_of(request, NewSeating), await nights.one(organiser.club, night)
    return answer(await making_tables(caller, partial(seating.seat, organiser.club, found, wanted)), 201)
