"""The routes for a club's seasons."""

from functools import partial
from typing import Annotated

from fastapi import Request, Response
from msgspec import Meta

from app.accounts.identity import PlayerInPath
from app.accounts.people import PlayerReference
from app.clubs.ids import IdInPath
from app.clubs.routes.access import Member, NewId, NewTables, Organiser, club_router, making_tables
from app.clubs.seasons.queries import SeasonDetails, SeasonQueries
from app.clubs.seasons.rounds import Rounds
from app.clubs.seasons.storage import NewSeason, Seasons
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.limits.charging import Browsing
from app.http.openapi import takes
from app.http.routing import Provided

router = club_router()


class NewRound(RequestBody):
    round: Annotated[int, Meta(ge=1, le=1000)]
    """Its number, so that a repeated request begins no further round. A slow season begins all with 1."""
    players: Annotated[list[PlayerReference], Meta(max_length=2000)] | None = None
    """In a live season, those who are there. By default, all."""


@router.post("/seasons", **takes(NewSeason, gives=NewId, status=201))
async def create_season(request: Request, organiser: Organiser, seasons: Provided[Seasons]) -> Response:
    return answer(NewId(await seasons.create(organiser.club, await body_of(request, NewSeason))), 201)


@router.get("/seasons/{season}", **takes(gives=SeasonDetails))
async def show_season(member: Member, season: IdInPath, queries: Provided[SeasonQueries]) -> Response:
    return answer(await queries.details(member.club, season))


@router.post("/seasons/{season}/end", **takes(status=204))
async def end_season(organiser: Organiser, season: IdInPath, seasons: Provided[Seasons]) -> Response:
    """It begins no more rounds, and ends with its running games. One that has not begun is deleted."""
    await seasons.end(organiser.club, season)
    return no_content()


@router.put("/seasons/{season}/players/{player}", **takes(status=204))
async def enter_season(
    member: Member, season: IdInPath, player: PlayerInPath, seasons: Provided[Seasons]
) -> Response:
    """A member enters themselves, and an organiser anyone."""
    if player != member.player:
        member.require_organiser()
    await seasons.enter(member.club, season, player)
    return no_content()


@router.delete("/seasons/{season}/players/{player}", **takes(status=204))
async def leave_season(
    member: Member, season: IdInPath, player: PlayerInPath, seasons: Provided[Seasons]
) -> Response:
    """Bots finish their games."""
    if player != member.player:
        member.require_organiser()
    await seasons.leave(member.club, season, player)
    return no_content()


@router.post("/seasons/{season}/rounds", **takes(NewRound, gives=NewTables, status=201))
async def begin_round(
    request: Request, caller: Browsing, organiser: Organiser, season: IdInPath, rounds: Provided[Rounds]
) -> Response:
    """Makes the round's tables, and starts their games."""
    body = await body_of(request, NewRound)
    begin = partial(rounds.begin, organiser.club, season, body.round, body.players)
    return answer(await making_tables(caller, begin), 201)
