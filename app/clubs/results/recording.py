"""Counts the result of each club table that has ended, exactly once.

The table's last transaction leaves a row in `endings`. The transaction here deletes that row and counts the
result, so neither a crash nor a second node can count it twice or lose it.
"""

from collections.abc import Awaitable, Callable, Mapping

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.clubs.clubs import Clubs
from app.clubs.models import ClubRow, PlaceRow, RatingRow, ResultRow, SeatingRow
from app.clubs.results.places import places_at
from app.clubs.results.skill import Skill, after_game
from app.db.database import Database
from app.refusal import Refusal
from app.tables.journal.models import EndingRow
from app.tables.model.table import Table
from app.tables.runtime.news import News
from app.tables.runtime.registry import Registry
from app.tasks import Tasks

_AT_ONCE = 100


class Recorder:
    def __init__(self, database: Database, clubs: Clubs, registry: Registry, tasks: Tasks) -> None:
        self.on_season_game: list[Callable[[AsyncConnection, str], Awaitable[None]]] = []
        """Each is given the transaction, and the season of a game that has ended in any way."""
        self._database = database
        self._clubs = clubs
        self._registry = registry
        self._tasks = tasks

    def on_news(self, news: News) -> None:
        if news.after.club and news.after.is_over and news.before and not news.before.is_over:
            self._tasks.start(self.record_pending())

    async def record_pending(self) -> None:
        """In the order in which the games ended."""
        query = select(EndingRow).order_by(EndingRow.created_at, EndingRow.table_code).limit(_AT_ONCE)
        for ending in await self._database.fetch(query):
            try:
                await self._record((await self._registry.current(ending.table_code)).table, ending.created_at)
            except Refusal as refusal:
                if refusal.problem.code == "not_found":  # The club is gone.
                    async with self._database.statement() as connection:
                        await connection.execute(delete(EndingRow).filter_by(table_code=ending.table_code))
                elif refusal.problem.code != "unreadable":
                    raise

    async def _record(self, table: Table, ended_at: int) -> None:
        assert table.club
        async with self._clubs.changing(table.club) as connection:
            if not (await connection.execute(delete(EndingRow).filter_by(table_code=table.code))).rowcount:
                return
            season = await connection.scalar(select(SeatingRow.season_id).filter_by(code=table.code))
            if table.result:
                await _add_result(connection, table, season, ended_at)
            if season:
                for listener in self.on_season_game:
                    await listener(connection, season)


async def _add_result(connection: AsyncConnection, table: Table, season: str | None, ended_at: int) -> None:
    club, places, is_rated = table.club, places_at(table), table.why_unrated is None
    assert club
    count = (
        update(ClubRow).filter_by(id=club).values(results=ClubRow.results + 1, revision=ClubRow.revision + 1)
    )
    key = {"club_id": club, "number": await connection.scalar(count.returning(ClubRow.results))}
    result = {"table_code": table.code, "game": table.game, "season_id": season, "finished_at": ended_at}
    await connection.execute(insert(ResultRow), key | result | {"is_rated": is_rated, "is_void": False})
    rows = [key | place._asdict() | {"rating_before": None, "rating_after": None} for place in places]
    if is_rated:
        theirs = select(RatingRow).filter_by(club_id=club, game=table.game)
        stored = await connection.execute(
            theirs.where(RatingRow.player_id.in_(each.player_id for each in places))
        )
        before = {row.player_id: Skill(row.mu, row.sigma, row.games) for row in stored}
        after = after_game(before, {each.player_id: each.place for each in places})
        await store_skills(connection, club, table.game, after)
        for row, (player, *_) in zip(rows, places, strict=True):
            row.update(rating_before=before.get(player, Skill()).rating, rating_after=after[player].rating)
    await connection.execute(insert(PlaceRow), rows)


async def store_skills(
    connection: AsyncConnection, club: str, game: str, skills: Mapping[PlayerId, Skill]
) -> None:
    key = {"club_id": club, "game": game}
    if skills:
        await connection.execute(delete(RatingRow).filter_by(**key).where(RatingRow.player_id.in_(skills)))
        await connection.execute(
            insert(RatingRow), [key | {"player_id": p, **s._asdict()} for p, s in skills.items()]
        )
