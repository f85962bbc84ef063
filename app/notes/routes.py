"""The routes that read and write a player's notes for a table."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.accounts.identity import Player
from app.accounts.people import PlayerId
from app.http.bodies import RequestBody, answer, body_of, no_content
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.routing import Provided
from app.notes.storage import StoredNotes
from app.tables.access import Code, TableAccess
from app.tables.model.table import Table
from app.text import check_notes

router = APIRouter(tags=["Tables"], dependencies=[USUAL_CHARGE])


class NewNotes(RequestBody):
    text: str
    replaces: str | None = None
    """The text that you have edited. If another is stored by now, the request is refused as stale."""


class Notes(Struct):
    text: str


def _require_member(table: Table, player: PlayerId) -> None:
    """Someone who may take a seat back keeps their notes."""
    if player not in table.members:
        table.require_seat(player)


@router.get("/tables/{code}/notes", **takes(gives=Notes))
async def show_notes(
    caller: Browsing, player: Player, code: Code, tables: Provided[TableAccess], notes: Provided[StoredNotes]
) -> Response:
    """Nobody else can read them, not even someone who takes over your seat."""
    _require_member(await tables.table(code, caller), player.id)
    return answer(Notes(await notes.of(code, player.id)))


@router.put("/tables/{code}/notes", **takes(NewNotes, status=204))
async def write_notes(
    request: Request,
    caller: Browsing,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    notes: Provided[StoredNotes],
) -> Response:
    body = await body_of(request, NewNotes)
    check_notes(body.text)
    _require_member(await tables.table(code, caller), player.id)
    await notes.put(code, player.id, body.text, body.replaces)
    return no_content()
