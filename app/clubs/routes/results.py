"""The routes for a club's results and ratings."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import Struct

from app.accounts.identity import PlayerInPath
from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.clubs.clubs import Clubs
from app.clubs.results.queries import ClubResult, ClubResults, RatingCourse, Ratings, ResultQueries, Rival
from app.clubs.results.recording import Recorder
from app.clubs.results.rerating import Rerating
from app.clubs.results.spreadsheet import spreadsheet
from app.clubs.routes.access import Member, Organiser, club_router
from app.clubs.seasons.queries import SeasonQueries
from app.clubs.seasons.storage import Seasons
from app.games import GAMES
from app.http.bodies import RequestBody, answer, as_download, body_of, no_content
from app.http.limits.charging import Browsing
from app.http.limits.costs import Cost
from app.http.openapi import takes
from app.http.origins import public_root
from app.http.routing import Provided
from app.settings import Settings
from app.tables.access import Code
from app.tables.model.games import game_of

router = club_router()

Cursor = Annotated[int | None, Query(ge=0, le=10**9)]
_WHOLE_HISTORY = Cost(500)
_ONE_HISTORY = Cost(20)


class MemberRecord(Struct):
    id: PlayerId
    name: str
    ratings: list[RatingCourse]
    rivals: list[Rival]


class Voiding(RequestBody):
    is_void: bool


@router.get("/ratings", **takes(gives=Ratings))
async def list_ratings(
    member: Member, game: str, queries: Provided[ResultQueries], cursor: Cursor = None
) -> Response:
    return answer(await queries.ratings(member.club, game_of(game).id, cursor or 0))


@router.post("/ratings", **takes(status=204))
async def rate_afresh(caller: Browsing, organiser: Organiser, rerating: Provided[Rerating]) -> Response:
    """Works every rating out again from the results."""
    async with caller.long_work_lock():
        caller.spend(_WHOLE_HISTORY)
        for game in GAMES:
            await rerating.rate_afresh(organiser.club, game)
    return no_content()


@router.get("/results", **takes(gives=ClubResults))
async def list_results(member: Member, queries: Provided[ResultQueries], cursor: Cursor = None) -> Response:
    return answer(await queries.page(member.club, cursor))


@router.get("/results.csv", **takes(gives_file="text/csv"))
async def export_results(
    request: Request,
    caller: Browsing,
    member: Member,
    queries: Provided[ResultQueries],
    seasons: Provided[SeasonQueries],
    settings: Provided[Settings],
) -> Response:
    caller.spend(_WHOLE_HISTORY)
    names = {season.id: season.name for season in await seasons.of(member.club)}
    rows = spreadsheet(queries, member.club, names, public_root(request, settings.public_url))
    return StreamingResponse(rows, media_type="text/csv", headers=as_download("results.csv"))


@router.get("/results/{code}", **takes(gives=ClubResult))
async def show_result(
    member: Member, code: Code, queries: Provided[ResultQueries], recorder: Provided[Recorder]
) -> Response:
    """It is there as soon as the game has finished."""
    await recorder.record_pending()
    return answer(await queries.one(member.club, code))


@router.patch("/results/{code}", **takes(Voiding, status=204))
async def void_result(
    request: Request,
    caller: Browsing,
    organiser: Organiser,
    code: Code,
    seasons: Provided[Seasons],
    recorder: Provided[Recorder],
    rerating: Provided[Rerating],
) -> Response:
    """A void game counts for no rating or season. A season's game that is still running is ended."""
    is_void = (await body_of(request, Voiding)).is_void
    async with caller.long_work_lock():
        caller.spend(_WHOLE_HISTORY)
        is_called_off = is_void and await seasons.call_off(organiser.club, code)
        await recorder.record_pending()
        if not is_called_off:
            await rerating.set_void(organiser.club, code, is_void=is_void)
    return no_content()


@router.get("/members/{player}", **takes(gives=MemberRecord))
async def show_member(
    caller: Browsing,
    member: Member,
    player: PlayerInPath,
    clubs: Provided[Clubs],
    players: Provided[Players],
    queries: Provided[ResultQueries],
) -> Response:
    """Their ratings over time, and their record against each person they have met in the club."""
    caller.spend(_ONE_HISTORY)
    await clubs.require_among_members(member.club, player)
    name = (await players.person(player)).name
    ratings, rivals = await queries.courses(member.club, player), await queries.rivals(member.club, player)
    return answer(MemberRecord(player, name, ratings, rivals))
