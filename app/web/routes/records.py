"""Finished games as files."""

from fastapi import APIRouter, Request, Response

from app.tables.records.bounds import LARGEST_RECORD
from app.tables.records.format import GameRecord
from app.web.addresses import address
from app.web.bodies import VersionedState
from app.web.identity import Player
from app.web.limits import record_too_large
from app.web.openapi import takes
from app.web.routes.tables import Code
from app.web.services import Server
from app.web.wire import answer, bytes_of

router = APIRouter(tags=["Records"])


@router.get("/tables/{code}/export", **takes(gives=GameRecord, signed_in=False))
async def export_table(request: Request, code: Code, server: Server) -> Response:
    """The record of a finished game."""
    server.limits.spend(server.limits.exports, address(request))
    table = await server.table(code)
    name = f"{table.game}-{table.seed_hash[:8]}.json"
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}
    return Response(await server.node.records.export(table), headers=headers, media_type="application/json")


@router.post("/tables/import", **takes(GameRecord, gives=VersionedState, status=201))
async def import_table(request: Request, player: Player, server: Server) -> Response:
    """Checks a record, and makes a new finished table of it, which stands in your list."""
    server.door.require(request)
    server.limits.spend(server.limits.imports, address(request))
    data = await bytes_of(request, LARGEST_RECORD, record_too_large)
    table = await server.node.records.import_(data, player.id)
    return answer(await server.state(table.code, player.id), 201)
