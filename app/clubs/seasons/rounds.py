"""Begins a season's rounds: one at a time in a live season, and all at once in a slow one."""

import asyncio
from collections.abc import Collection, Sequence
from random import Random

from sqlalchemy import false, select, update

from app.accounts.blocks import Blocks
from app.accounts.people import PlayerId
from app.clubs.clubs import Clubs
from app.clubs.models import EntrantRow, SeasonRow, SeatingRow
from app.clubs.seasons.queries import Season, read_season
from app.clubs.seating.making import GameChoice, Seating, TableMaker, read_seating, store_seatings
from app.clubs.seating.schedules import Pair, Seats, all_at_once, one_round, table_sizes
from app.db.database import Database
from app.refusal import Refusal
from app.text import LONGEST_TITLE


def choice_in(season: Season, number: int) -> GameChoice:
    """The game of a round. They count from 1."""
    return season.games[(number - 1) % len(season.games)]


def _title(season: Season, number: int) -> str:
    """It has no word of its own, so that it suits every language."""
    of_round = f" · {number}/{season.rounds}"
    return season.name[: LONGEST_TITLE - len(of_round)] + of_round


def _table_size(season: Season, number: int) -> int:
    fewest, most = choice_in(season, number).seat_limits()
    return max(fewest, min(most, season.table_size))


def _next_rounds(
    season: Season, people: Sequence[PlayerId], earlier: list[Seats], apart: Collection[Pair]
) -> list[list[Seats]]:
    rng = Random(f"{season.id} {season.rounds_begun}")
    if season.mode == "live":
        limits = choice_in(season, season.rounds_begun + 1).seat_limits()
        return [one_round(people, table_sizes(len(people), limits, season.table_size), earlier, rng, apart)]
    return all_at_once(
        people, [min(len(people), _table_size(season, 1 + n)) for n in range(season.rounds)], rng
    )


class Rounds:
    def __init__(self, database: Database, clubs: Clubs, maker: TableMaker, blocks: Blocks) -> None:
        self._database = database
        self._clubs = clubs
        self._maker = maker
        self._blocks = blocks

    async def begin(
        self, club: str, season_id: str, number: int, present: Collection[PlayerId] | None
    ) -> list[str]:
        """Begins round `number`, so that a repeated request begins no further one.

        Gives the tables' codes.
        """
        active = select(EntrantRow.player_id).where(
            EntrantRow.season_id == season_id, EntrantRow.has_left == false()
        )
        async with self._database.read() as connection:
            season = await read_season(connection, club, season_id)
            entrants = set(await connection.scalars(active))
            stored = await connection.scalars(select(SeatingRow.seating).filter_by(season_id=season_id))
            earlier = [read_seating(each).players for each in stored]
        if number != season.rounds_begun + 1 or number > season.rounds:
            raise _not_next()
        people = sorted(
            entrants if present is None or season.mode == "slow" else entrants.intersection(present)
        )
        if len(people) < 2:
            raise Refusal(
                "invalid", "A round takes at least two of the season's players.", "too_few_entrants"
            )
        rounds = await asyncio.to_thread(
            _next_rounds, season, people, earlier, await self._blocks.among(people)
        )

        advance = update(SeasonRow).filter_by(
            id=season_id, rounds_begun=season.rounds_begun, rounds=season.rounds
        )
        codes = []
        async with self._clubs.changing(club) as connection:
            advanced = await connection.execute(advance.values(rounds_begun=number - 1 + len(rounds)))
            if not advanced.rowcount or set(await connection.scalars(active)) != entrants:
                raise _not_next()
            for each, tables in enumerate(rounds, number):
                seatings = [
                    Seating(choice_in(season, each), season.pace, players, _title(season, each))
                    for players in tables
                ]
                codes += await store_seatings(connection, club, seatings, season_id=season_id, round=each)
        await self._maker.make_planned(club)
        return codes


def _not_next() -> Refusal:
    return Refusal("stale", "That round is not the next, or the season has just changed.", "round_not_next")
