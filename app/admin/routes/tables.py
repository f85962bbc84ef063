"""The console's routes for finding and closing tables, and for their chat."""

from typing import Annotated

from fastapi import Path, Response

from app.admin.access import Admin, admin_router
from app.admin.chat import ChatLine, ChatModeration
from app.admin.log import AdminLog
from app.admin.routes.players import SearchText
from app.admin.tables import TableSearch
from app.http.bodies import answer, no_content
from app.http.openapi import takes
from app.http.routing import Provided
from app.tables.access import Code
from app.tables.lists.queries import TableList
from app.tables.model.commands import Close
from app.tables.model.table import Status
from app.tables.runtime.registry import Registry

router = admin_router()


@router.get("/tables", **takes(gives=TableList))
async def find_tables(
    search: Provided[TableSearch],
    text: SearchText = "",
    status: Status | None = None,
    cursor: str | None = None,
) -> Response:
    """Any table, listed or not. `text` is its code or link, or a player's id or a part of their name."""
    return answer(await search.find(text, status, cursor))


@router.post("/tables/{code}/close", **takes(status=204))
async def close_table(
    admin: Admin, code: Code, registry: Provided[Registry], log: Provided[AdminLog]
) -> Response:
    """Ends it without a result, and tells its players."""
    async with log.recording(admin.id, "table_closed", table=code):
        (await registry.current(code)).table.require_not_over()
        await registry.submit(code, None, Close())
    return no_content()


@router.get("/tables/{code}/chat", **takes(gives=list[ChatLine]))
async def list_tables_chat(code: Code, chat: Provided[ChatModeration]) -> Response:
    """Its latest 100 lines."""
    return answer(await chat.at_table(code))


@router.delete("/tables/{code}/chat/{line}", **takes(status=204))
async def delete_chat_line(
    admin: Admin,
    code: Code,
    line: Annotated[int, Path(ge=0, lt=2**31)],
    chat: Provided[ChatModeration],
    log: Provided[AdminLog],
) -> Response:
    async with log.recording(admin.id, "chat_deleted", player=await chat.author(code, line), table=code):
        await chat.delete(code, [line])
    return no_content()
