"""The routes for a player's sleeping hours and holidays."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.accounts.identity import Player
from app.db.database import now
from app.http.bodies import RequestBody, answer, body_of
from app.http.limits.budgets import Limit, Limits
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided
from app.rests.clocks import RestClocks
from app.rests.schedule import Schedule, SleepingHours
from app.rests.storage import Schedules

router = APIRouter(tags=["Players"], dependencies=[USUAL_CHARGE])

_HOLIDAYS = Limit("changes of your holiday", 10, 1 / 60)
"""By player, since each is a command at all their tables."""


class NewSleep(RequestBody):
    hours: SleepingHours | None


class NewHoliday(RequestBody):
    days: Annotated[int, Meta(ge=0, le=365)]


class Rests(Struct):
    """Its times are milliseconds since 1970."""

    hours: SleepingHours | None
    night: tuple[int, int] | None
    """The start and end of the night that is under way, or else of the next."""
    holiday_until: int | None
    days_left: int


def _shown(schedule: Schedule) -> Response:
    schedule = schedule.at(time := now())
    start, end = schedule.night_starts_at, schedule.night_ends_at
    night = None if start is None or end is None else (start, end)
    until = schedule.holiday_until if schedule.holiday_until > time else None
    return answer(Rests(schedule.hours, night, until, schedule.days_left(time)))


@router.get("/me/rests", **takes(gives=Rests))
async def show_rests(player: Player, schedules: Provided[Schedules]) -> Response:
    return _shown((await schedules.of([player.id]))[player.id])


@router.put("/me/sleep", **takes(NewSleep, gives=Rests))
async def set_sleeping_hours(request: Request, player: Player, schedules: Provided[Schedules]) -> Response:
    """Null removes them. A night that is under way stays as it is."""
    if hours := (await body_of(request, NewSleep)).hours:
        hours.check()
    return _shown(await schedules.change(player.id, lambda old, time: old.with_hours(hours, time)))


@router.put("/me/holiday", **takes(NewHoliday, gives=Rests))
async def set_holiday(
    request: Request,
    player: Player,
    schedules: Provided[Schedules],
    clocks: Provided[RestClocks],
    limits: Provided[Limits],
) -> Response:
    """It ends so many days from now. With 0 you are back, and keep the whole days that were left."""
    days = (await body_of(request, NewHoliday)).days
    limits.spend(_HOLIDAYS, player.id)
    schedule = await schedules.change(player.id, lambda old, time: old.with_holiday(days, time))
    await clocks.tell_all(player.id, schedule)
    return _shown(schedule)
