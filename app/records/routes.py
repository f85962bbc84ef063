"""Finished games as files."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player
from app.http.bodies import bytes_of
from app.http.limits import costs
from app.http.limits.budgets import Account, record_too_large
from app.http.limits.charging import Code, priced, timed
from app.http.openapi import takes
from app.records.bounds import LARGEST_RECORD
from app.records.format import GameRecord
from app.tables.access import Server
from app.tables.bodies import VersionedState
from app.tables.routes import Watching, state_answer

router = APIRouter(tags=["Records"])


@router.get("/tables/{code}/export", **takes(gives=GameRecord, signed_in=False))
async def export_table(account: Watching, code: Code, server: Server) -> Response:
    """The record of a finished game."""
    async with timed(account, costs.PAST) as effort:
        table = await server.table(code, account)
        record = await server.node.records.export(table, effort)
    name = f"{table.game}-{table.seed_hash[:8]}.json"
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}
    return Response(record, headers=headers, media_type="application/json")


@router.post("/tables/import", **takes(GameRecord, gives=VersionedState, status=201))
async def import_table(
    request: Request,
    account: Annotated[Account, priced("importing", costs.REQUEST)],
    player: Player,
    server: Server,
) -> Response:
    """Checks a record, and makes a new finished table of it, which stands in your list."""
    server.door.require(request)
    async with timed(account, costs.IMPORT) as effort:
        data = await bytes_of(request, LARGEST_RECORD, record_too_large)
        table = await server.node.records.import_(data, player.id, effort)
    return state_answer(await server.views(table.code, account), player.id, 201)
