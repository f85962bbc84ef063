"""The console's routes for the server as a whole: health, backups, the notice and the log."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import AnyHttpUrl

from app.admin.access import Admin, admin_router
from app.admin.backups import Backups, BackupSchedule, BackupStatus
from app.admin.health import HealthCheck, ServerHealth
from app.admin.log import AdminLog, LogPage
from app.admin.notice import Notices
from app.admin.reachability import findings
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.openapi import takes
from app.http.routing import Provided
from app.ids import SORTED_ID
from app.settings import Settings

router = admin_router()


class NewNotice(RequestBody):
    text: str


@router.get("/health", **takes(gives=ServerHealth))
async def show_health(
    request: Request,
    health: Provided[HealthCheck],
    settings: Provided[Settings],
    page: AnyHttpUrl | None = None,
) -> Response:
    """`page` is the server's address as the caller knows it, against which the settings are judged."""
    return answer(await health.report(list(findings(request, str(page or request.base_url), settings))))


@router.put("/backups/schedule", **takes(BackupSchedule, gives=BackupStatus))
async def schedule_backups(
    request: Request, admin: Admin, backups: Provided[Backups], log: Provided[AdminLog]
) -> Response:
    """If a backup is due by the new schedule, it is made before the answer."""
    schedule = await body_of(request, BackupSchedule)
    async with log.recording(admin.id, "backups_scheduled"):
        await backups.schedule(schedule)
    await backups.make_if_due()
    return answer(await backups.status())


@router.post("/backups", **takes(gives=BackupStatus))
async def back_up_now(admin: Admin, backups: Provided[Backups], log: Provided[AdminLog]) -> Response:
    """`failure` says whether it worked. No route gives the file, which holds the secrets of running games."""
    async with log.recording(admin.id, "backup_started"):
        await backups.make()
    return answer(await backups.status())


@router.put("/notice", **takes(NewNotice, status=204))
async def put_up_notice(
    request: Request, admin: Admin, notices: Provided[Notices], log: Provided[AdminLog]
) -> Response:
    body = await body_of(request, NewNotice)
    async with log.recording(admin.id, "notice_set"):
        await notices.put_up(body.text)
    return no_content()


@router.delete("/notice", **takes(status=204))
async def take_down_notice(admin: Admin, notices: Provided[Notices], log: Provided[AdminLog]) -> Response:
    async with log.recording(admin.id, "notice_removed"):
        await notices.take_down()
    return no_content()


@router.get("/log", **takes(gives=LogPage))
async def show_log(
    log: Provided[AdminLog], cursor: Annotated[str | None, Query(pattern=SORTED_ID)] = None
) -> Response:
    return answer(await log.page(cursor))
