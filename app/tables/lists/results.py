"""A player's results, summed by the database from the seats of finished games."""

from collections import defaultdict

from msgspec import Struct
from sqlalchemy import Float, and_, cast, func, select
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import aliased

from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId
from app.db.database import Database
from app.tables.journal.models import SeatRow, TableRow

COUNTS = and_(TableRow.status == "finished", ~TableRow.imported, ~TableRow.is_practice)


class GameResults(Struct, frozen=True):
    game: str
    played: int
    won: int
    """A shared first place is a win."""
    best_score: int
    """Of the games that were scored, as is the mean. 0 if resignations ended them all."""
    mean_score: float
    mean_rank: float


class Encounters(Struct, frozen=True):
    """How often the player finished ahead of a friend, behind them, or on the same rank."""

    played: int
    ahead: int
    behind: int
    level: int


class GameEncounters(Encounters, frozen=True):
    game: str


class Friend(Encounters, frozen=True):
    id: PlayerId
    name: str
    games: list[GameEncounters]


class PlayerResults(Struct, frozen=True):
    """In each list, the most played comes first."""

    games: list[GameResults]
    friends: list[Friend]


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player: PlayerId) -> PlayerResults:
        """A seat's result is that of whoever held it at the end, even if a bot played it for them."""
        async with self._database.read() as connection:
            return PlayerResults(await _by_game(connection, player), await _by_friend(connection, player))


async def _by_game(connection: AsyncConnection, player: PlayerId) -> list[GameResults]:
    query = (
        select(
            TableRow.game,
            func.count().label("played"),
            func.count().filter(SeatRow.rank == 1).label("won"),
            func.coalesce(func.max(SeatRow.score), 0).label("best_score"),
            cast(func.coalesce(func.avg(SeatRow.score), 0), Float).label("mean_score"),
            cast(func.avg(SeatRow.rank), Float).label("mean_rank"),
        )
        .join(SeatRow)
        .where(SeatRow.player_id == player, COUNTS)
        .group_by(TableRow.game)
        .order_by(func.count().desc(), TableRow.game)
    )
    return [GameResults(**row._asdict()) for row in await connection.execute(query)]


async def _by_friend(connection: AsyncConnection, player: PlayerId) -> list[Friend]:
    own, theirs = aliased(SeatRow), aliased(SeatRow)
    query = (
        select(
            PlayerRow.id,
            PlayerRow.name,
            TableRow.game,
            func.count().label("played"),
            func.count().filter(own.rank < theirs.rank).label("ahead"),
            func.count().filter(own.rank > theirs.rank).label("behind"),
            func.count().filter(own.rank == theirs.rank).label("level"),
        )
        .select_from(own)
        .join(TableRow, TableRow.code == own.table_code)
        .join(theirs, theirs.table_code == own.table_code)
        .join(PlayerRow, PlayerRow.id == theirs.player_id)
        .where(own.player_id == player, PlayerRow.id != player, PlayerRow.name.is_not(None), COUNTS)
        .group_by(PlayerRow.id, PlayerRow.name, TableRow.game)
        .order_by(func.count().desc(), TableRow.game)
    )
    by_friend = defaultdict(list)
    for row in await connection.execute(query):
        by_friend[row.id, row.name].append(
            GameEncounters(row.played, row.ahead, row.behind, row.level, row.game)
        )
    friends = [_friend(*person, games) for person, games in by_friend.items()]
    return sorted(friends, key=lambda friend: (-friend.played, friend.name.casefold(), friend.id))


def _friend(player: PlayerId, name: str, games: list[GameEncounters]) -> Friend:
    return Friend(
        played=sum(game.played for game in games),
        ahead=sum(game.ahead for game in games),
        behind=sum(game.behind for game in games),
        level=sum(game.level for game in games),
        id=player,
        name=name,
        games=games,
    )
