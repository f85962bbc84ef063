"""The queries for sleeping hours and holidays."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from msgspec.json import decode, encode
from sqlalchemy import bindparam, delete, select

from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database, now
from app.rests.models import RestRow
from app.rests.schedule import Schedule, SleepingHours
from app.tables.journal.models import SeatRow, TableRow
from app.tables.lists.queries import IS_AWAITED

_IS_ASLEEP = (RestRow.night_starts_at <= bindparam("now")) & (RestRow.night_ends_at > bindparam("now"))
_RESTING = select(RestRow).where((RestRow.holiday_until > bindparam("now")) | _IS_ASLEEP)
# A subquery, since for a join SQLite may read through all players.
_IS_BANNED = select(PlayerRow.is_banned).where(PlayerRow.id == RestRow.player_id).scalar_subquery()
_WOKEN = select(RestRow.player_id).where(RestRow.night_ends_at <= bindparam("now"), ~_IS_BANNED)


class RestingSeat(NamedTuple):
    code: str
    version: int
    player: PlayerId
    schedule: Schedule


class Schedules:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._of_players = select(RestRow).where(database.in_keys(RestRow.player_id))
        self._seats = (
            select(SeatRow.player_id, TableRow.code, TableRow.version, IS_AWAITED)
            .join(TableRow)
            .join(RestRow, RestRow.player_id == SeatRow.player_id)
            .where(database.in_keys(RestRow.player_id), TableRow.status == "playing")
            .where(TableRow.alarm_at.is_not(None))
        )

    async def of(self, players: Collection[PlayerId]) -> dict[PlayerId, Schedule]:
        rows = await self._database.fetch(self._of_players, keys=list(players))
        return {player: Schedule() for player in players} | {row.player_id: _schedule(row) for row in rows}

    async def change(self, player: PlayerId, change: Callable[[Schedule, int], Schedule]) -> Schedule:
        """`change` is given the stored schedule and the time."""
        async with self._database.write() as connection:
            await lock_player(connection, player)
            row = (await connection.execute(select(RestRow).filter_by(player_id=player))).first()
            schedule = change(_schedule(row) if row else Schedule(), now())
            values = schedule._asdict() | {"hours": schedule.hours and encode(schedule.hours).decode()}
            put = self._database.insert(RestRow).values(player_id=player, **values)
            await connection.execute(put.on_conflict_do_update(index_elements=["player_id"], set_=values))
        return schedule

    async def woken(self) -> list[PlayerId]:
        """Those whose next night has yet to be worked out. A banned player's schedule cannot change."""
        return [player for (player,) in await self._database.fetch(_WOKEN, now=now())]

    async def resting_at_tables(self) -> list[RestingSeat]:
        """A sleeper counts only at the tables that wait for them, so that others get no entry each night."""
        resting = {row.player_id: _schedule(row) for row in await self._database.fetch(_RESTING, now=now())}
        seats = await self._database.fetch(self._seats, keys=list(resting)) if resting else ()
        return [
            RestingSeat(code, version, player, resting[player])
            for player, code, version, is_awaited in seats
            if is_awaited or resting[player].holiday_until > now()
        ]

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(RestRow).filter_by(player_id=player))


def _schedule(row: Any) -> Schedule:
    hours = decode(row.hours, type=SleepingHours) if row.hours else None
    return Schedule(hours, *(getattr(row, name) for name in Schedule._fields[1:]))
