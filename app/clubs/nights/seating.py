"""Seats those who have come to a night, at tables of legal sizes and with other people than last time."""

import asyncio
from random import Random
from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Executable, select

from app.accounts.blocks import Blocks
from app.accounts.devices.online import Online
from app.accounts.people import PlayerId, PlayerReference, no_such_player
from app.clubs.clubs import Clubs, members_of, over_the_limit
from app.clubs.models import SeatingRow
from app.clubs.nights.storage import Night
from app.clubs.nights.times import LASTS
from app.clubs.seating.making import GameChoice, Seating, TableMaker, read_seating, store_seatings
from app.clubs.seating.schedules import Seats, one_round, table_sizes
from app.db.database import Database, now
from app.http.bodies import RequestBody
from app.refusal import Refusal
from app.tables.journal.models import SeatRow, TableRow
from app.tables.model.pace import NoClock, Pace

MOST_SEATED = 200
_WEIGHTS = (20, 4, 2, 1)
"""How much it counts to have sat together in the latest seating, in the one before, and so on."""


class NewSeating(RequestBody):
    game: str
    options: dict[str, Any] = {}  # noqa: RUF012
    pace: Pace = NoClock()
    players: Annotated[list[PlayerReference], Meta(max_length=2000)] | None = None
    """By default, the members who are online and have not said no."""


class NightSeating:
    def __init__(
        self, database: Database, clubs: Clubs, maker: TableMaker, online: Online, blocks: Blocks
    ) -> None:
        self._database = database
        self._clubs = clubs
        self._maker = maker
        self._online = online
        self._blocks = blocks

    async def seat(self, club: str, night: Night, wanted: NewSeating) -> list[str]:
        """Gives the tables' codes. Whoever is still at one of this evening's tables is left out."""
        choice = GameChoice(wanted.game, wanted.options)
        limits, people = choice.seat_limits(), await self._who_came(club, night, wanted.players)
        earlier, apart = await self._earlier(club), await self._blocks.among(people)
        tables = await asyncio.to_thread(
            one_round, sorted(people), table_sizes(len(people), limits), earlier, Random(), apart
        )
        async with self._clubs.changing(club) as connection:
            unmade = select(SeatingRow.code).filter_by(club_id=club, night_id=night.id, is_unmade=True)
            playing = set(await connection.scalars(_still_playing(club, night)))
            if people & playing or await connection.scalar(unmade):
                raise Refusal("stale", "Those people have just been seated.", "already_seated")
            codes = await store_seatings(
                connection, club, [Seating(choice, wanted.pace, each) for each in tables], night_id=night.id
            )
        await self._maker.make_planned(club)
        return codes

    async def _who_came(self, club: str, night: Night, named: list[PlayerId] | None) -> set[PlayerId]:
        async with self._database.read() as connection:
            members = await members_of(connection, club)
            playing = set(await connection.scalars(_still_playing(club, night)))
        if named is None:
            named = [each for each in members & self._online.players() if night.answers.get(each) != "no"]
        if not members.issuperset(named):
            raise no_such_player()
        people = set(named) - playing
        if len(people) < 2:
            raise Refusal(
                "invalid", "It takes two people who are not at one of tonight's tables.", "too_few_came"
            )
        if len(people) > MOST_SEATED:
            raise over_the_limit("people_to_seat", MOST_SEATED)
        return people

    async def _earlier(self, club: str) -> list[Seats]:
        """The tables of the latest seatings, each repeated by its weight."""
        query = select(SeatingRow).where(SeatingRow.club_id == club, SeatingRow.night_id.is_not(None))
        rows = await self._database.fetch(query.order_by(SeatingRow.created_at.desc()).limit(MOST_SEATED))
        weights = dict(zip(dict.fromkeys(row.created_at for row in rows), _WEIGHTS, strict=False))
        return [
            table
            for row in rows
            for table in [read_seating(row.seating).players] * weights.get(row.created_at, 0)
        ]


def _still_playing(club: str, night: Night) -> Executable:
    return (
        select(SeatRow.player_id)
        .join(TableRow)
        .join(SeatingRow, SeatingRow.code == TableRow.code)
        .where(
            SeatingRow.club_id == club, SeatingRow.night_id == night.id, SeatingRow.created_at > now() - LASTS
        )
        .where(TableRow.status.not_in(("finished", "abandoned")))
    )
