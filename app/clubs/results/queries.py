"""Reads a club's results, its ratings, and one member's record. Each query reads only what it shows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, false, func, select
from sqlalchemy.orm import aliased

from app.accounts.models import PlayerRow
from app.accounts.people import ANONYMOUS, PlayerId
from app.clubs.models import ClubMemberRow, PlaceRow, RatingRow, ResultRow
from app.clubs.results.skill import PROVISIONAL_GAMES, Skill
from app.db.database import Database
from app.refusal import Refusal

RESULTS_PAGE, RATINGS_PAGE = 10, 50
MOST_POINTS, MOST_RIVALS = 200, 50
ITS_RESULT = (ResultRow.club_id == PlaceRow.club_id) & (ResultRow.number == PlaceRow.number)


class ClubPlace(Struct):
    player: PlayerId | None
    name: str
    place: int
    score: int | None
    points: int
    has_left: bool
    rating_before: int | None
    rating_after: int | None


class ClubResult(Struct):
    number: int
    table: str
    game: str
    season: str | None
    is_rated: bool
    is_void: bool
    finished_at: int
    places: list[ClubPlace]


class ClubResults(Struct):
    results: list[ClubResult]
    """The latest first."""
    next: str | None


class Rating(Struct):
    player: PlayerId
    name: str
    game: str
    rating: int
    games: int
    provisional: bool


class Ratings(Struct):
    ratings: list[Rating]
    """The highest first."""
    next: str | None


class RatingCourse(Struct):
    game: str
    rating: int
    games: int
    provisional: bool
    course: list[tuple[int, int]]
    """The time and the rating after each of the latest 200 games, the oldest first."""


class Rival(Struct):
    id: PlayerId
    name: str
    played: int
    ahead: int
    behind: int
    level: int


def no_such_result() -> Refusal:
    return Refusal("not_found", "The club has no result from that table.", "no_such_result")


class ResultQueries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, club: str, before: int | None = None, most: int = RESULTS_PAGE) -> ClubResults:
        which = ResultRow.club_id == club
        results = await self._results(which if before is None else which & (ResultRow.number < before), most)
        return ClubResults(results, str(results[-1].number) if results and results[-1].number > 1 else None)

    async def one(self, club: str, code: str) -> ClubResult:
        for result in await self._results((ResultRow.club_id == club) & (ResultRow.table_code == code), 1):
            return result
        raise no_such_result()

    async def ratings(self, club: str, game: str, start: int = 0, most: int = RATINGS_PAGE) -> Ratings:
        """Those of the present members. Someone who has left gets theirs back on joining again."""
        is_member = (ClubMemberRow.club_id == RatingRow.club_id) & (
            ClubMemberRow.player_id == RatingRow.player_id
        )
        rows = await self._database.fetch(
            select(RatingRow, PlayerRow.name)
            .join(ClubMemberRow, is_member)
            .join(PlayerRow, PlayerRow.id == RatingRow.player_id)
            .where(RatingRow.club_id == club, RatingRow.game == game)
            .order_by(RatingRow.mu.desc(), RatingRow.player_id)
            .offset(start)
            .limit(most + 1)
        )
        ratings = [Rating(row.player_id, row.name or ANONYMOUS, game, *_shown(row)) for row in rows[:most]]
        return Ratings(ratings, str(start + most) if len(rows) > most else None)

    async def courses(self, club: str, player: PlayerId) -> list[RatingCourse]:
        """The most played game first."""
        own = (
            select(RatingRow)
            .filter_by(club_id=club, player_id=player)
            .order_by(RatingRow.games.desc(), RatingRow.game)
        )
        points = (
            select(ResultRow.finished_at, PlaceRow.rating_after)
            .join(ResultRow, ITS_RESULT)
            .where(PlaceRow.club_id == club, PlaceRow.player_id == player, PlaceRow.rating_after.is_not(None))
            .order_by(PlaceRow.number.desc())
            .limit(MOST_POINTS)
        )
        courses = []
        for row in await self._database.fetch(own):
            latest = await self._database.fetch(points.where(ResultRow.game == row.game))
            courses.append(
                RatingCourse(row.game, *_shown(row), [(at, rating) for at, rating in reversed(latest)])
            )
        return courses

    async def rivals(self, club: str, player: PlayerId) -> list[Rival]:
        """Up to 50, those whom the player has met most first."""
        theirs = aliased(PlaceRow)
        rows = await self._database.fetch(
            select(
                PlayerRow.id,
                PlayerRow.name,
                func.count(),
                func.count().filter(PlaceRow.place < theirs.place),
                func.count().filter(PlaceRow.place > theirs.place),
                func.count().filter(PlaceRow.place == theirs.place),
            )
            .select_from(PlaceRow)
            .join(ResultRow, ITS_RESULT)
            .join(theirs, (theirs.club_id == PlaceRow.club_id) & (theirs.number == PlaceRow.number))
            .join(PlayerRow, PlayerRow.id == theirs.player_id)
            .where(PlaceRow.club_id == club, PlaceRow.player_id == player, ResultRow.is_void == false())
            .where(PlayerRow.id != player, PlayerRow.name.is_not(None))
            .group_by(PlayerRow.id, PlayerRow.name)
            .order_by(func.count().desc(), PlayerRow.name)
            .limit(MOST_RIVALS)
        )
        return [Rival(*row) for row in rows]

    async def _results(self, which: ColumnElement[bool], most: int) -> list[ClubResult]:
        rows = await self._database.fetch(
            select(ResultRow).where(which).order_by(ResultRow.number.desc()).limit(most)
        )
        places = await self._places(rows)
        return [
            ClubResult(
                r.number,
                r.table_code,
                r.game,
                r.season_id,
                r.is_rated,
                r.is_void,
                r.finished_at,
                places[r.number],
            )
            for r in rows
        ]

    async def _places(self, results: Sequence[Any]) -> dict[int, list[ClubPlace]]:
        """By the number of their result. The results must be consecutive, with the latest first."""
        places = defaultdict(list)
        if results:
            query = (
                select(PlaceRow, PlayerRow.name)
                .join(PlayerRow, PlayerRow.id == PlaceRow.player_id)
                .where(
                    PlaceRow.club_id == results[0].club_id,
                    PlaceRow.number.between(results[-1].number, results[0].number),
                )
                .order_by(PlaceRow.place, PlayerRow.name)
            )
            for r in await self._database.fetch(query):
                player, name = (r.player_id, r.name) if r.name else (None, ANONYMOUS)
                places[r.number].append(
                    ClubPlace(
                        player, name, r.place, r.score, r.points, r.has_left, r.rating_before, r.rating_after
                    )
                )
        return places


def _shown(row: Any) -> tuple[int, int, bool]:
    return Skill(row.mu, row.sigma).rating, row.games, row.games < PROVISIONAL_GAMES
