"""Makes the tables that a club has planned. Each step can be repeated, so any node finishes after a crash."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import ColumnElement, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.calls.storage import Calls
from app.clubs.models import NightRow, SeatingRow
from app.components.sharing import seat_limits_with, standard_components
from app.db.database import Database, now
from app.engine import SeatLimits
from app.invitations.storage import Invitations
from app.tables.model.codes import new_code
from app.tables.model.commands import SEASON_START
from app.tables.model.games import complete_options, game_of
from app.tables.model.pace import Pace, is_slow
from app.tables.rules.setup.lobby import TableSettings
from app.tables.runtime.creation import TableCreation
from app.tables.runtime.registry import Registry


class GameChoice(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] = {}

    def seat_limits(self) -> SeatLimits:
        """Raises `Refusal` for an unknown game or wrong options."""
        game = game_of(self.game)
        return seat_limits_with(game, standard_components(game), complete_options(game, self.options))


class Seating(Struct, frozen=True):
    choice: GameChoice
    pace: Pace
    players: list[PlayerId]
    """In the order of their seats."""
    title: str | None = None


async def store_seatings(
    connection: AsyncConnection, club: str, seatings: Sequence[Seating], **occasion: object
) -> list[str]:
    """Gives their tables' codes. `TableMaker.make_planned` follows the commit."""
    shared = {"club_id": club, "is_unmade": True, "created_at": now(), **occasion}
    rows = [shared | {"code": new_code(), "seating": encode(seating).decode()} for seating in seatings]
    await connection.execute(insert(SeatingRow), rows)
    return [str(row["code"]) for row in rows]


def read_seating(stored: str) -> Seating:
    return decode(stored, type=Seating)


class TableMaker:
    def __init__(
        self,
        database: Database,
        players: Players,
        creation: TableCreation,
        registry: Registry,
        invitations: Invitations,
        calls: Calls,
    ) -> None:
        self._database = database
        self._players = players
        self._creation = creation
        self._registry = registry
        self._invitations = invitations
        self._calls = calls

    async def make_planned(self, club: str) -> None:
        await self._make_all(SeatingRow.club_id == club)

    async def finish_interrupted(self) -> None:
        """Those of the last seconds are left to the request that planned them."""
        await self._make_all(SeatingRow.created_at < now() - 5000)

    async def _make_all(self, which: ColumnElement[bool]) -> None:
        seatings = select(SeatingRow, NightRow.call_url).outerjoin(
            NightRow, NightRow.id == SeatingRow.night_id
        )
        for row in await self._database.fetch(seatings.where(SeatingRow.is_unmade == true(), which)):
            await self._make(
                row.code,
                row.club_id,
                read_seating(row.seating),
                row.call_url,
                starts=row.season_id is not None,
            )
            async with self._database.statement() as connection:
                await connection.execute(update(SeatingRow).filter_by(code=row.code).values(is_unmade=False))

    async def _make(
        self, code: str, club: str, seating: Seating, call_url: str | None, *, starts: bool
    ) -> None:
        """A season's game starts at once. Any other waits in its lobby, for those who come or go."""
        choice, names = seating.choice, await self._players.names(seating.players)
        players = [player for player in seating.players if player in names]
        if not players:
            return
        settings = TableSettings(
            choice.game, choice.options, pace=seating.pace, hints=False, title=seating.title, club=club
        )
        await self._creation.seat(code, players, settings)
        table = (await self._registry.current(code)).table
        if call_url:
            await self._calls.pin(table, call_url, None)
        if starts and table.status == "lobby":
            await self._registry.submit(code, table.host, SEASON_START)
        if not (starts and is_slow(seating.pace)):  # A slow game calls each player when their turn comes.
            await self._invitations.send(table, players, "seated", by=None)
