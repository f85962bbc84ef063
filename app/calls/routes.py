"""The routes that read and pin the link to a table's call."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.accounts.identity import Player
from app.calls.storage import Calls
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.routing import Provided
from app.tables.access import Code, TableAccess
from app.text import checked_url

router = APIRouter(tags=["Tables"], dependencies=[USUAL_CHARGE])


class NewCall(RequestBody):
    url: Annotated[str, Meta(max_length=500)]
    """An empty one removes it."""


class Call(Struct):
    url: str | None


@router.get("/tables/{code}/call", **takes(gives=Call))
async def show_call(
    caller: Browsing, player: Player, code: Code, tables: Provided[TableAccess], calls: Provided[Calls]
) -> Response:
    """For those who have a seat."""
    (await tables.table(code, caller)).require_seat(player.id)
    return answer(Call(await calls.url_of(code)))


@router.put("/tables/{code}/call", **takes(NewCall, status=204))
async def pin_call(
    request: Request,
    caller: Browsing,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    calls: Provided[Calls],
) -> Response:
    """Anyone who has a seat can pin the link to the table's call. A rematch keeps it."""
    url = checked_url((await body_of(request, NewCall)).url)
    table = await tables.table(code, caller)
    table.require_seat(player.id)
    await calls.pin(table, url, player.id)
    return no_content()
