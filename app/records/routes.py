"""The HTTP routes that export and import records."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player
from app.accounts.passphrase import PassphraseCheck
from app.http.bodies import as_download, bytes_of
from app.http.limits.budgets import Caller
from app.http.limits.charging import charged_as, timed
from app.http.limits.costs import REQUEST, ROW, Cost
from app.http.openapi import takes
from app.http.routing import Provided
from app.records.bounds import LARGEST_RECORD
from app.records.format import GameRecord
from app.records.transfers import Records
from app.refusal import Refusal
from app.tables import costs
from app.tables.access import Code, TableAccess, Watching, state_answer
from app.tables.bodies import VersionedState

router = APIRouter(tags=["Records"])

_IMPORT = Cost(500, ROW)


@router.get("/tables/{code}/export", **takes(gives=GameRecord, signed_in=False))
async def export_table(
    caller: Watching, code: Code, records: Provided[Records], tables: Provided[TableAccess]
) -> Response:
    """The record of a finished game."""
    async with timed(caller, costs.PAST) as meter:
        table = await tables.table(code, caller)
        record = await records.export(table, meter)
    headers = as_download(f"{table.game}-{table.seed_hash[:8]}.json")
    return Response(record, headers=headers, media_type="application/json")


@router.post("/tables/import", **takes(GameRecord, gives=VersionedState, status=201))
async def import_table(
    request: Request,
    caller: Annotated[Caller, charged_as("importing", REQUEST)],
    player: Player,
    records: Provided[Records],
    tables: Provided[TableAccess],
    passphrase: Provided[PassphraseCheck],
) -> Response:
    """Checks a record, and makes a new finished table of it, which appears in your list."""
    passphrase.require(request)
    async with timed(caller, _IMPORT) as meter:
        data = await bytes_of(request, LARGEST_RECORD, record_too_large)
        table = await records.import_(data, player.id, meter)
    return state_answer(await tables.views(table.code, caller), player.id, 201)


def record_too_large() -> Refusal:
    most = LARGEST_RECORD // 1024**2
    return Refusal("too_large", f"A record can be up to {most} MiB.", "record_too_large", most=most)
