"""Finding, founding, reading and commanding tables."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.live.messages import Ack
from app.store.listings import Shown, TableList, bad_cursor
from app.tables import play
from app.tables.codes import no_such_table, read_code
from app.tables.commands import Command
from app.tables.table import PlayerId
from app.web.bodies import (
    EventPage,
    FoundTable,
    NewRematch,
    NewTable,
    Preview,
    PreviewRequest,
    VersionedState,
)
from app.web.identity import Player, Visitor, address, nameless
from app.web.openapi import takes
from app.web.services import Server, Services
from app.web.wire import answer, body_of, json_of

router = APIRouter(tags=["Tables"])


async def _code(code: str) -> str:
    return read_code(code)


Code = Annotated[str, Depends(_code)]


@router.post("/tables", **takes(NewTable, gives=VersionedState, status=201))
async def create_table(request: Request, player: Player, server: Server) -> Response:
    """You sit in seat 0 as host. By default the table is unlisted, with the game's most seats."""
    body = await body_of(request, NewTable)
    server.limits.spend(server.limits.tables, address(request))
    code = await server.node.create_table(
        player.id, body.game, body.options or {}, body.listed, body.max_seats, body.entropy
    )
    return answer(await _state(server, code, player.id), 201)


@router.get("/tables", **takes(gives=TableList, signed_in=False))
async def list_tables(
    visitor: Visitor, server: Server, show: Shown = "open", cursor: str | None = None
) -> Response:
    """Listed lobbies with a free seat, your tables, or those where it is your turn. Newest activity first."""
    if show != "open" and visitor is None:
        raise nameless()
    return answer(await server.store.listings.page(show, visitor.id if visitor else None, cursor))


@router.get("/find", **takes(gives=FoundTable, signed_in=False))
async def find_table(text: str, server: Server) -> Response:
    """The table that a typed code or a pasted link names."""
    code = read_code(text)
    if await server.store.history.version(code) is None:
        raise no_such_table()
    return answer(FoundTable(code))


@router.get("/tables/{code}", **takes(gives=VersionedState, signed_in=False))
async def show_table(code: Code, visitor: Visitor, server: Server) -> Response:
    """The table as you may see it."""
    return answer(await _state(server, code, visitor.id if visitor else None))


@router.post("/tables/{code}/commands", **takes(Command, gives=Ack))
async def send_command(request: Request, player: Player, code: Code, server: Server) -> Response:
    """Answered once the command is in the database. Sending an accepted `id` again repeats the answer."""
    message = await json_of(request)
    async with server.node.hall.open(code) as live:
        return answer(await server.command(live, player.id, message))


@router.post("/tables/{code}/preview", **takes(PreviewRequest, gives=Preview))
async def preview_action(request: Request, player: Player, code: Code, server: Server) -> Response:
    """What an action would cost and gain, or why it would be refused. Nothing is drawn or changed."""
    body = await body_of(request, PreviewRequest)
    server.limits.spend(server.limits.commands, player.id)
    async with server.node.hall.read(code) as live:
        table = live.table
    return answer(Preview(table.version, play.preview(table, table.require_seat(player.id), body.action)))


@router.get("/tables/{code}/events", **takes(gives=EventPage, signed_in=False))
async def list_events(code: Code, visitor: Visitor, server: Server, cursor: str | None = None) -> Response:
    """The latest page of log and chat, oldest first. `cursor` takes `next`, and goes back."""
    if cursor is not None and not re.fullmatch(r"[0-9]{1,9}", cursor):
        raise bad_cursor()
    async with server.node.hall.read(code) as live:
        events, earlier = await live.log_page(
            visitor.id if visitor else None, int(cursor) if cursor else None
        )
    return answer(EventPage(events, None if earlier is None else str(earlier)))


@router.post("/tables/{code}/rematch", **takes(NewRematch, gives=VersionedState))
async def join_rematch(request: Request, player: Player, code: Code, server: Server) -> Response:
    """A lobby with a finished table's options and bots. The first to ask hosts it; later ones join it."""
    body = await body_of(request, NewRematch)
    server.limits.spend(server.limits.tables, address(request))
    return answer(await _state(server, await server.node.rematch(code, player.id, body.entropy), player.id))


async def _state(server: Services, code: str, player: PlayerId | None) -> VersionedState:
    async with server.node.hall.read(code) as live:
        return VersionedState(live.table.version, live.views.state_for(player))
