"""Creates and ends a club's seasons, and keeps who plays in them."""

from typing import Annotated

from msgspec import Meta
from msgspec.json import encode
from sqlalchemy import delete, func, insert, select, update

from app.accounts.people import PlayerId, no_such_player
from app.clubs.clubs import Clubs, members_of, over_the_limit
from app.clubs.ids import new_id
from app.clubs.models import EntrantRow, SeasonRow, SeatingRow
from app.clubs.seasons.queries import SeasonMode, read_season
from app.clubs.seasons.standings import settle, unsettled
from app.clubs.seating.making import GameChoice, TableMaker, read_seating
from app.db.database import Database, now
from app.http.bodies import RequestBody
from app.refusal import Refusal
from app.tables.model.commands import Close, Title
from app.tables.model.games import complete_options, game_of
from app.tables.model.pace import Daily, NoClock, Pace
from app.tables.runtime.people import TablePeople
from app.tables.runtime.registry import Registry
from app.text import checked_title

MOST_SEASONS, MOST_OPEN_SEASONS, MOST_ENTRANTS = 300, 10, 200
MOST_SLOW_ROUNDS = 4
"""Each gives everyone as many games at once as a table has seats."""


class NewSeason(RequestBody):
    name: Title
    games: Annotated[list[GameChoice], Meta(min_length=1, max_length=20)]
    mode: SeasonMode = "live"
    rounds: Annotated[int, Meta(ge=1, le=52)] | None = None
    """By default, one for each game."""
    table_size: Annotated[int, Meta(ge=2, le=6)] = 4
    """The most people at a table, as far as the game allows."""
    pace: Pace | None = None
    """By default no clock in a live season, and a day for a move in a slow one."""


class Seasons:
    def __init__(
        self, database: Database, clubs: Clubs, maker: TableMaker, registry: Registry, tables: TablePeople
    ) -> None:
        self._database = database
        self._clubs = clubs
        self._maker = maker
        self._registry = registry
        self._tables = tables

    async def create(self, club: str, wanted: NewSeason) -> str:
        rounds, is_slow = wanted.rounds or len(wanted.games), wanted.mode == "slow"
        if is_slow and rounds > MOST_SLOW_ROUNDS:
            raise over_the_limit("slow_rounds", MOST_SLOW_ROUNDS)
        games = [
            GameChoice(each.game, complete_options(game_of(each.game), each.options)) for each in wanted.games
        ]
        row = {
            "id": (season := new_id()),
            "club_id": club,
            "name": checked_title(wanted.name),
            "mode": wanted.mode,
            "games": encode(games).decode(),
            "pace": encode(wanted.pace or (Daily(1) if is_slow else NoClock())).decode(),
            "rounds": rounds,
            "table_size": wanted.table_size,
            "rounds_begun": 0,
            "created_at": now(),
        }
        counts = select(func.count(), func.count(SeasonRow.finished_at)).where(SeasonRow.club_id == club)
        async with self._clubs.changing(club) as connection:
            seasons, finished = (await connection.execute(counts)).one()
            if seasons >= MOST_SEASONS:
                raise over_the_limit("seasons", MOST_SEASONS)
            if seasons - finished >= MOST_OPEN_SEASONS:
                raise over_the_limit("open_seasons", MOST_OPEN_SEASONS)
            await connection.execute(insert(SeasonRow), row)
        return season

    async def enter(self, club: str, season_id: str, player: PlayerId) -> None:
        """A live season takes latecomers, and takes a leaver back. A slow one is closed once it has begun."""
        async with self._clubs.changing(club) as connection:
            season = await read_season(connection, club, season_id)
            rows = await connection.execute(
                select(EntrantRow.player_id, EntrantRow.has_left).filter_by(season_id=season_id)
            )
            has_left = {row.player_id: row.has_left for row in rows}
            if has_left.get(player) is False:
                return
            if player not in await members_of(connection, club):
                raise no_such_player()
            if season.rounds_begun == season.rounds:
                raise Refusal("forbidden", "All of this season's rounds have begun.", "season_closed")
            if player not in has_left and len(has_left) >= MOST_ENTRANTS:
                raise over_the_limit("entrants", MOST_ENTRANTS)
            key = {"season_id": season_id, "player_id": player}
            await connection.execute(delete(EntrantRow).filter_by(**key))
            await connection.execute(insert(EntrantRow), key | {"has_left": False, "is_champion": False})

    async def leave(self, club: str, season_id: str, player: PlayerId) -> None:
        """Bots finish their games, so the others' results stand. A finished season stays as it is."""
        key = {"season_id": season_id, "player_id": player}
        async with self._clubs.changing(club) as connection:
            season = await read_season(connection, club, season_id)
            if season.finished_at:
                return
            leave = update(EntrantRow).values(has_left=True) if season.rounds_begun else delete(EntrantRow)
            await connection.execute(leave.filter_by(**key))
        await self._maker.make_planned(club)
        running = await self._database.fetch(
            select(SeatingRow).where(SeatingRow.code.in_(unsettled(season_id).correlate(None)))
        )
        await self._tables.expel(
            player, [row.code for row in running if player in read_seating(row.seating).players]
        )

    async def leave_all(self, club: str, player: PlayerId) -> None:
        own = (
            select(SeasonRow.id)
            .join(EntrantRow)
            .where(SeasonRow.club_id == club, EntrantRow.player_id == player)
        )
        for (season,) in await self._database.fetch(own.where(SeasonRow.finished_at.is_(None))):
            await self.leave(club, season, player)

    async def end(self, club: str, season_id: str) -> None:
        """Begins no more rounds, so the season ends with its running games.

        One that has not begun is deleted.
        """
        async with self._clubs.changing(club) as connection:
            if (await read_season(connection, club, season_id)).rounds_begun:
                await connection.execute(
                    update(SeasonRow).filter_by(id=season_id).values(rounds=SeasonRow.rounds_begun)
                )
                await settle(connection, season_id)
            else:
                await connection.execute(delete(SeasonRow).filter_by(id=season_id))

    async def call_off(self, club: str, code: str) -> bool:
        """Ends a season's game without a result. False if it is no such game, or has finished."""
        query = select(SeatingRow.code).where(
            SeatingRow.club_id == club, SeatingRow.code == code, SeatingRow.season_id.is_not(None)
        )
        if not await self._database.fetch(query):
            return False
        try:
            await self._registry.submit(code, None, Close(by="organiser"))
            return (await self._registry.current(code)).table.status == "abandoned"
        except Refusal as refusal:
            if refusal.problem.code == "not_found":
                return False
            raise
