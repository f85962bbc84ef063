"""Stores a club's nights and its members' answers, sends reminders, and moves weekly nights on."""

from collections import defaultdict
from datetime import datetime
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from sqlalchemy import delete, false, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.clubs.clubs import Clubs, Membership, members_of, over_the_limit
from app.clubs.ids import new_id
from app.clubs.models import AnswerRow, ClubRow, NightRow
from app.clubs.nights.times import LASTS, moment_of, next_weekly
from app.db.database import Database, now
from app.http.bodies import RequestBody
from app.notifications.content import NightSoon
from app.notifications.notifier import Notifier
from app.refusal import Refusal
from app.tables.model.commands import Title
from app.tables.model.pace import DAY, HOUR
from app.text import checked_title, checked_url

MOST_NIGHTS = 30
REMINDER = HOUR
_FURTHEST = 2 * 366 * DAY

Answer: TypeAlias = Literal["yes", "no", "maybe"]


class NewNight(RequestBody):
    local_time: Annotated[
        str, Meta(pattern=r"^[12][0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}(:[0-9]{2})?$")
    ]
    """As the clock shows it in `zone`."""
    zone: Annotated[str, Meta(max_length=64)]
    title: Title = ""
    weekly: bool = False
    call_url: Annotated[str, Meta(max_length=500)] = ""


class Night(Struct):
    id: str
    title: str | None
    starts_at: int
    local_time: str
    zone: str
    weekly: bool
    call_url: str | None
    answers: dict[PlayerId, Answer]


def no_such_night() -> Refusal:
    return Refusal("not_found", "That night is over, or was cancelled.", "no_such_night")


class Nights:
    def __init__(self, database: Database, clubs: Clubs, notifier: Notifier) -> None:
        self._database = database
        self._clubs = clubs
        self._notifier = notifier

    async def of(self, club: str) -> list[Night]:
        """The next first."""
        rows = await self._database.fetch(
            select(NightRow).filter_by(club_id=club).order_by(NightRow.starts_at, NightRow.id)
        )
        answers: defaultdict[str, dict[PlayerId, Answer]] = defaultdict(dict)
        if rows:
            for each in await self._database.fetch(
                select(AnswerRow).join(NightRow).where(NightRow.club_id == club)
            ):
                answers[each.night_id][each.player_id] = each.answer
        return [
            Night(r.id, r.title, r.starts_at, r.local_time, r.zone, r.is_weekly, r.call_url, answers[r.id])
            for r in rows
        ]

    async def one(self, club: str, night: str) -> Night:
        for each in await self.of(club):
            if each.id == night:
                return each
        raise no_such_night()

    async def plan(self, club: str, wanted: NewNight) -> str:
        night, values = new_id(), _checked(wanted)
        planned = select(func.count()).where(NightRow.club_id == club)
        async with self._clubs.changing(club) as connection:
            if (await connection.scalars(planned)).one() >= MOST_NIGHTS:
                raise over_the_limit("nights", MOST_NIGHTS)
            await connection.execute(
                insert(NightRow).values(id=night, club_id=club, is_reminded=False, **values)
            )
        return night

    async def change(self, club: str, night: str, wanted: NewNight) -> None:
        """The answers were for the old time, so a new one asks again."""
        values = _checked(wanted)
        async with self._clubs.changing(club) as connection:
            if await _start_of(connection, club, night) != values["starts_at"]:
                await _ask_again(connection, night)
            await connection.execute(update(NightRow).filter_by(id=night).values(values))

    async def cancel(self, club: str, night: str) -> None:
        async with self._clubs.changing(club) as connection:
            await connection.execute(delete(NightRow).filter_by(club_id=club, id=night))

    async def answer(self, member: Membership, night: str, answer: Answer) -> None:
        async with self._clubs.changing_as(member) as connection:
            await _start_of(connection, member.club, night)
            await connection.execute(delete(AnswerRow).filter_by(night_id=night, player_id=member.player))
            await connection.execute(
                insert(AnswerRow).values(night_id=night, player_id=member.player, answer=answer)
            )

    async def remind_and_end(self) -> None:
        """Sends the reminders that are due, and ends the nights that are over."""
        time = now()
        is_due = (NightRow.starts_at <= time + REMINDER) & (NightRow.is_reminded == false())
        query = (
            select(NightRow, ClubRow.name).join(ClubRow).where(is_due | (NightRow.starts_at <= time - LASTS))
        )
        for row in await self._database.fetch(query):
            await (self._end(row, time) if row.starts_at <= time - LASTS else self._remind(row))

    async def _remind(self, row: Any) -> None:
        """Everyone who has not said no. Of several nodes, the one that marks the night sends it."""
        mark = (
            update(NightRow)
            .filter_by(id=row.id, starts_at=row.starts_at, is_reminded=False)
            .values(is_reminded=True)
        )
        async with self._clubs.changing(row.club_id) as connection:
            is_ours = (await connection.execute(mark)).rowcount
            declined = await connection.scalars(
                select(AnswerRow.player_id).filter_by(night_id=row.id, answer="no")
            )
            players = await members_of(connection, row.club_id) - set(declined)
            if is_ours:
                night = NightSoon(row.club_id, row.name, row.starts_at)
                await self._notifier.announce(connection, dict.fromkeys(players, now()), night, row.club_id)

    async def _end(self, row: Any, time: int) -> None:
        is_unchanged = (NightRow.id == row.id) & (NightRow.starts_at == row.starts_at)
        local = next_weekly(datetime.fromisoformat(row.local_time), row.zone, time)
        move_on = update(NightRow).where(is_unchanged).values(_at(local, row.zone))
        async with self._clubs.changing(row.club_id) as connection:
            if not row.is_weekly:
                await connection.execute(delete(NightRow).where(is_unchanged))
            elif (await connection.execute(move_on)).rowcount:
                await _ask_again(connection, row.id)


def _at(local: datetime, zone: str) -> dict[str, Any]:
    return {
        "local_time": local.isoformat(timespec="minutes"),
        "zone": zone,
        "starts_at": moment_of(local, zone),
    }


def _checked(wanted: NewNight) -> dict[str, Any]:
    try:
        local = datetime.fromisoformat(wanted.local_time).replace(second=0)
    except ValueError:
        raise Refusal("invalid", "There is no such date or time.", "night_time") from None
    values = _at(local, wanted.zone)
    if not now() - LASTS < values["starts_at"] < now() + _FURTHEST:
        raise Refusal("invalid", "Choose a time between now and two years from now.", "night_time")
    title = checked_title(wanted.title) if wanted.title.strip() else None
    return values | {
        "title": title,
        "is_weekly": wanted.weekly,
        "call_url": checked_url(wanted.call_url),
    }


async def _start_of(connection: AsyncConnection, club: str, night: str) -> int:
    starts_at = await connection.scalar(select(NightRow.starts_at).filter_by(club_id=club, id=night))
    if starts_at is None:
        raise no_such_night()
    return starts_at


async def _ask_again(connection: AsyncConnection, night: str) -> None:
    await connection.execute(delete(AnswerRow).filter_by(night_id=night))
    await connection.execute(update(NightRow).filter_by(id=night).values(is_reminded=False))
