"""Works a game's ratings out afresh from the club's results, as when an organiser voids one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from typing import Any

from sqlalchemy import bindparam, delete, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.clubs.clubs import Clubs, no_such_club
from app.clubs.models import ClubRow, PlaceRow, RatingRow, ResultRow
from app.clubs.results.queries import ITS_RESULT, no_such_result
from app.clubs.results.recording import store_skills
from app.clubs.results.skill import Skill, after_game
from app.db.database import Database

_RATE_AGAIN = update(PlaceRow).where(
    PlaceRow.club_id == bindparam("club"),
    PlaceRow.number == bindparam("result"),
    PlaceRow.player_id == bindparam("player"),
)


class Rerating:
    def __init__(self, database: Database, clubs: Clubs) -> None:
        self.on_season_game: list[Callable[[AsyncConnection, str], Awaitable[None]]] = []
        """Each is given the transaction, and the season of a result that was voided or restored."""
        self._database = database
        self._clubs = clubs

    async def set_void(self, club: str, code: str, *, is_void: bool) -> None:
        found = await self._database.fetch(select(ResultRow).filter_by(club_id=club, table_code=code))
        if not found:
            raise no_such_result()
        [result] = found
        async with self._rating_afresh(club, result.game, {result.number: is_void}) as connection:
            await connection.execute(update(ResultRow).filter_by(table_code=code).values(is_void=is_void))
            if result.season_id:
                for listener in self.on_season_game:
                    await listener(connection, result.season_id)

    async def rate_afresh(self, club: str, game: str) -> None:
        async with self._rating_afresh(club, game, voids={}):
            pass

    @asynccontextmanager
    async def _rating_afresh(
        self, club: str, game: str, voids: dict[int, bool]
    ) -> AsyncIterator[AsyncConnection]:
        """The transaction that stores the new ratings. `voids` overrides which results are void, by number.

        The long work is done before it, and done again if a result has come meanwhile.
        """
        query = (
            select(PlaceRow, ResultRow.is_void)
            .join(ResultRow, ITS_RESULT)
            .where(ResultRow.club_id == club, ResultRow.game == game, ResultRow.is_rated == true())
            .order_by(PlaceRow.number)
        )
        while True:
            found = await self._database.fetch(select(ClubRow.revision).filter_by(id=club))
            if not found:
                raise no_such_club()
            skills, changes = await asyncio.to_thread(_replayed, await self._database.fetch(query), voids)
            advance = (
                update(ClubRow)
                .filter_by(id=club, revision=found[0].revision)
                .values(revision=ClubRow.revision + 1)
            )
            async with self._clubs.changing(club) as connection:
                if (await connection.execute(advance)).rowcount:
                    await connection.execute(delete(RatingRow).filter_by(club_id=club, game=game))
                    await store_skills(connection, club, game, skills)
                    if changes:
                        await connection.execute(_RATE_AGAIN, changes)
                    yield connection
                    return


def _replayed(
    places: Sequence[Any], voids: dict[int, bool]
) -> tuple[dict[PlayerId, Skill], list[dict[str, Any]]]:
    """The skills after all these results, and the stored places whose ratings turn out otherwise."""
    skills: dict[PlayerId, Skill] = {}
    changes = []
    for number, group in groupby(places, lambda row: row.number):
        rows = list(group)
        is_void = voids.get(number, rows[0].is_void)
        after = {} if is_void else after_game(skills, {row.player_id: row.place for row in rows})
        for row in rows:
            player = row.player_id
            before, new = (
                (None, None) if is_void else (skills.get(player, Skill()).rating, after[player].rating)
            )
            if (before, new) != (row.rating_before, row.rating_after):
                key = {"club": row.club_id, "result": number, "player": player}
                changes.append(key | {"rating_before": before, "rating_after": new})
        skills |= after
    return skills, changes
