"""Reads a club's seasons, with their champions, standings and schedules."""

from collections import defaultdict
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.json import decode
from sqlalchemy import select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import PlayerRow
from app.accounts.people import ANONYMOUS, Person, PlayerId
from app.clubs.models import EntrantRow, ResultRow, SeasonRow, SeatingRow
from app.clubs.seasons.standings import Standing, standings
from app.clubs.seating.making import GameChoice, read_seating
from app.db.database import Database
from app.refusal import Refusal
from app.tables.journal.models import TableRow
from app.tables.model.pace import Pace

SeasonMode: TypeAlias = Literal["live", "slow"]


class Season(Struct):
    id: str
    name: str
    mode: SeasonMode
    games: list[GameChoice]
    """The rounds take them in turn."""
    pace: Pace
    rounds: int
    rounds_begun: int
    table_size: int
    finished_at: int | None
    champions: list[Person]


class SeasonGame(Struct):
    table: str
    round: int
    game: str
    players: list[PlayerId]
    status: Literal["playing", "finished", "void"]


class SeasonDetails(Struct):
    season: Season
    standings: list[Standing]
    games: list[SeasonGame]


def season_of(row: Any, champions: list[Person] | None = None) -> Season:
    games, pace = decode(row.games, type=list[GameChoice]), decode(row.pace, type=Pace)
    return Season(
        row.id,
        row.name,
        row.mode,
        games,
        pace,
        row.rounds,
        row.rounds_begun,
        row.table_size,
        row.finished_at,
        champions or [],
    )


async def read_season(connection: AsyncConnection, club: str, season: str) -> Season:
    row = (await connection.execute(select(SeasonRow).filter_by(club_id=club, id=season))).first()
    if row is None:
        raise Refusal("not_found", "The club has no such season.", "no_such_season")
    return season_of(row)


class SeasonQueries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, club: str) -> list[Season]:
        """The latest first."""
        rows = await self._database.fetch(
            select(SeasonRow).filter_by(club_id=club).order_by(SeasonRow.created_at.desc())
        )
        champions = defaultdict(list)
        if any(row.finished_at for row in rows):
            query = select(EntrantRow, PlayerRow.name).join(PlayerRow).join(SeasonRow)
            for each in await self._database.fetch(
                query.where(SeasonRow.club_id == club, EntrantRow.is_champion == true()).order_by(
                    PlayerRow.name
                )
            ):
                champions[each.season_id].append(Person(each.player_id, each.name or ANONYMOUS))
        return [season_of(row, champions[row.id]) for row in rows]

    async def standings(self, season: str) -> list[Standing]:
        async with self._database.read() as connection:
            return await standings(connection, season)

    async def details(self, club: str, season_id: str) -> SeasonDetails:
        schedule = (
            select(SeatingRow, TableRow.status, ResultRow.is_void)
            .outerjoin(TableRow, TableRow.code == SeatingRow.code)
            .outerjoin(ResultRow, ResultRow.table_code == SeatingRow.code)
            .where(SeatingRow.season_id == season_id)
            .order_by(SeatingRow.round, SeatingRow.code)
        )
        async with self._database.read() as connection:
            season = await read_season(connection, club, season_id)
            table = await standings(connection, season_id)
            games = list(map(_game, await connection.execute(schedule)))
        season.champions = [Person(each.player, each.name) for each in table if each.is_champion]
        return SeasonDetails(season, table, games)


def _game(row: Any) -> SeasonGame:
    seating = read_seating(row.seating)
    game = SeasonGame(row.code, row.round, seating.choice.game, seating.players, "playing")
    if row.is_void is not None:
        game.status = "void" if row.is_void else "finished"
    elif row.status == "abandoned" or (row.status is None and not row.is_unmade):
        game.status = "void"
    return game
