"""The bots' ratings, and the level that suits a player by their results against bots."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.orm import aliased

from app.accounts.people import PlayerId
from app.db.database import Database
from app.engine import Level
from app.games import GAMES
from app.tables.journal.models import SeatRow, TableRow
from app.tables.lists.results import COUNTS

RATINGS: dict[Level, int] = {"beginner": 1070, "easy": 1290, "normal": 1500, "advanced": 1700, "hard": 1860}
"""On Elo's scale, from the matches in docs/bots.md."""
FIRST_RATING = RATINGS["easy"]
MOST_FOR_A_GAME = 160
"""By how much one game can change a player's rating. It is large, so that a few games find their level."""
SEATS_READ = 400


def suited_level(games: Iterable[list[tuple[Level, float]]]) -> Level:
    """Oldest first. A game has each bot's level, and 1, ½ or 0 for ending ahead, level or behind."""
    rating: float = FIRST_RATING
    for results in games:
        surprises = (score - 1 / (1 + 10 ** ((RATINGS[level] - rating) / 400)) for level, score in results)
        rating += MOST_FOR_A_GAME * sum(surprises) / len(results)
    return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


class Levels:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def suited_to(self, player: PlayerId) -> dict[str, Level]:
        """A game that a bot finished for the player does not count."""
        own, bot = aliased(SeatRow), aliased(SeatRow)
        query = (
            select(TableRow.game, TableRow.code, bot.bot, own.rank, bot.rank)
            .join(own, own.table_code == TableRow.code)
            .join(bot, bot.table_code == TableRow.code)
            .where(
                own.player_id == player,
                own.bot.is_(None),
                bot.player_id.is_(None),
                bot.bot.is_not(None),
                COUNTS,
            )
            .order_by(TableRow.active_at.desc())
            .limit(SEATS_READ)
        )
        results: dict[str, dict[str, list[tuple[Level, float]]]] = defaultdict(lambda: defaultdict(list))
        for game, code, level, rank, bots_rank in reversed(await self._database.fetch(query)):
            results[game][code].append((level, (rank < bots_rank) + (rank == bots_rank) / 2))
        return {game: suited_level(results[game].values()) for game in GAMES}
