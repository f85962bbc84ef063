"""Works out a season's standings, and ends it with a champion."""

from msgspec import Struct
from sqlalchemy import Select, false, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import PlayerRow
from app.accounts.people import ANONYMOUS, PlayerId
from app.clubs.models import EntrantRow, PlaceRow, ResultRow, SeasonRow, SeatingRow
from app.clubs.results.queries import ITS_RESULT
from app.db.database import now
from app.tables.journal.models import EndingRow, TableRow


class Standing(Struct):
    player: PlayerId
    name: str
    rank: int
    points: int
    games: int
    wins: int
    share: float
    """The mean share of the winner's score, which breaks ties."""
    has_left: bool
    is_champion: bool


async def standings(connection: AsyncConnection, season: str) -> list[Standing]:
    """By points, and then by share. Whoever has left ranks behind those who stayed."""
    sums = select(
        PlaceRow.player_id,
        func.sum(PlaceRow.points),
        func.count(),
        func.count().filter(PlaceRow.place == 1),
        func.avg(PlaceRow.share),
    )
    counted = sums.join(ResultRow, ITS_RESULT).where(
        ResultRow.season_id == season, ResultRow.is_void == false()
    )
    played = {
        player: figures for player, *figures in await connection.execute(counted.group_by(PlaceRow.player_id))
    }
    entrants = select(EntrantRow, PlayerRow.name).join(PlayerRow).where(EntrantRow.season_id == season)
    rows = []
    for row in await connection.execute(entrants):
        points, games, wins, share = played.get(row.player_id, (0, 0, 0, 0.0))
        standing = Standing(
            player=row.player_id,
            name=row.name or ANONYMOUS,
            rank=0,
            points=points,
            games=games,
            wins=wins,
            share=round(share, 4),
            has_left=row.has_left,
            is_champion=row.is_champion,
        )
        rows.append(standing)
    rows.sort(key=lambda each: (_order(each), each.name.casefold()))
    for number, each in enumerate(rows):
        each.rank = (
            rows[number - 1].rank if number and _order(rows[number - 1]) == _order(each) else number + 1
        )
    return rows


def unsettled(season: str) -> Select[str]:
    """The codes of the season's games that are not over, or not yet counted."""
    is_running = TableRow.status.not_in(("finished", "abandoned"))
    return (
        select(SeatingRow.code)
        .outerjoin(TableRow, TableRow.code == SeatingRow.code)
        .outerjoin(EndingRow, EndingRow.table_code == SeatingRow.code)
        .where(
            SeatingRow.season_id == season,
            (SeatingRow.is_unmade == true()) | is_running | EndingRow.table_code.is_not(None),
        )
    )


async def settle(connection: AsyncConnection, season: str) -> None:
    """Ends the season if its last game is counted.

    Names the champion afresh, since a game may be voided later.
    """
    row = (await connection.execute(select(SeasonRow).filter_by(id=season))).one()
    if row.rounds_begun < row.rounds or await connection.scalar(unsettled(season).limit(1)):
        return
    table = await standings(connection, season)
    champions = [each.player for each in table if each.rank == 1 and each.points and not each.has_left]
    entrants = update(EntrantRow).filter_by(season_id=season)
    await connection.execute(entrants.values(is_champion=EntrantRow.player_id.in_(champions)))
    await connection.execute(
        update(SeasonRow).filter_by(id=season).values(finished_at=row.finished_at or now())
    )


def _order(standing: Standing) -> tuple[bool, int, float]:
    return standing.has_left, -standing.points, -standing.share
