"""The sockets of a table and of the lists."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from enum import IntEnum

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec.structs import asdict

from app.engine import Json
from app.live.lists import Watcher
from app.live.messages import ListsChanged, ListsPong, Ping, Pong, Refused, frame
from app.live.table import LiveTable
from app.live.viewer import Viewer
from app.store.players import Bearer
from app.tables.codes import read_code
from app.tables.reading import read, read_json
from app.tables.refusal import Refusal
from app.web.addresses import address
from app.web.errors import STATUS, internal
from app.web.identity import identify, nameless
from app.web.limits import COST_OF_A_STATE
from app.web.line import Dropped, Line, Stopping
from app.web.services import Server, Services

log = logging.getLogger(__name__)
router = APIRouter()

_SECONDS_BETWEEN_LIST_NOTICES = 0.25


class CloseCode(IntEnum):
    TOO_LARGE = 1009
    RESTARTING = 1012
    TRY_AGAIN_LATER = 1013
    REFUSED = 4000
    """Plus the refusal's HTTP status."""


@router.websocket("/tables/{code}/ws")
async def table_socket(socket: WebSocket, code: str, server: Server) -> None:
    async def attend(line: Line, bearer: Bearer | None, caller: str) -> None:
        async with server.node.hall.read(read_code(code)) as live:
            viewer = Viewer(bearer, line.drop)
            live.audience.admit(viewer, live.views)
            try:
                with line.speaking(_pass_on(viewer, line)):
                    while True:
                        await _answer(await line.receive(), caller, viewer, live, server)
            finally:
                live.audience.release(viewer)

    await _serve(socket, server, attend)


@router.websocket("/lists/ws")
async def lists_socket(socket: WebSocket, server: Server) -> None:
    async def attend(line: Line, bearer: Bearer | None, caller: str) -> None:
        with (
            server.node.relay.lists.watch(bearer.id if bearer else None) as watcher,
            line.speaking(_announce(watcher, line, server.door.admits(socket))),
        ):
            while True:
                await line.receive()
                server.limits.spend(server.limits.requests, caller)
                await line.send(frame(ListsPong()))

    await _serve(socket, server, attend)


async def _serve(
    socket: WebSocket,
    server: Services,
    attend: Callable[[Line, Bearer | None, str], Coroutine[None, None, None]],
) -> None:
    """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
    await socket.accept()
    caller = address(socket)
    with server.lines.open(socket) as line:
        try:
            server.limits.spend(server.limits.requests, caller, COST_OF_A_STATE)
            with server.limits.socket(caller):
                bearer = await identify(socket, server)
                with server.node.relay.sign_ins.guard(bearer, line.sign_out):
                    # In a task of its own, each frame wakes a few calls and not all the middleware's.
                    await asyncio.create_task(attend(line, bearer, caller))
        except Refusal as refusal:
            server.limits.note(refusal, caller)
            code = refusal.problem.code
            closing = CloseCode.TOO_LARGE if code == "too_large" else CloseCode.REFUSED + STATUS[code]
            await line.close(closing, _error(None, refusal))
        except Stopping:
            await line.close(CloseCode.RESTARTING)
        except Dropped:
            await line.close(CloseCode.TRY_AGAIN_LATER)
        except WebSocketDisconnect:
            pass


async def _pass_on(viewer: Viewer, line: Line) -> None:
    while True:
        await line.send(*await viewer.next_frames())


async def _announce(watcher: Watcher, line: Line, is_admitted: bool) -> None:
    while True:
        if changed := [name for name in await watcher.changes() if is_admitted or name != "open"]:
            await line.send(frame(ListsChanged(changed)))
        await asyncio.sleep(_SECONDS_BETWEEN_LIST_NOTICES)


async def _answer(data: str | bytes, caller: str, viewer: Viewer, live: LiveTable, server: Services) -> None:
    command_id = None
    try:
        try:
            message = _read_frame(data)
            if isinstance(message.get("id"), str):
                command_id = message["id"]
        finally:
            server.limits.spend(server.limits.requests, caller)
        if message.get("type") == "ping":
            ping: Ping = read(message, Ping, "ping")
            if viewer.player and ping.looking and viewer.seen < live.table.version:
                viewer.seen = live.table.version
                server.node.relay.seen(viewer.player, live.table.code, viewer.seen)
            viewer.send(frame(Pong(live.table.version, server.store.clock.now())))
        elif message.get("type") == "sync":
            server.limits.spend(server.limits.requests, caller, COST_OF_A_STATE - 1)
            live.audience.send_snapshot(viewer, live.views)
        elif viewer.player is None:
            raise nameless()
        else:
            viewer.send(frame(await server.command(live, viewer.player, caller, message)))
    except Refusal as refusal:
        viewer.send(_error(command_id, refusal))
    except Exception:
        log.exception("A command at table %s failed", live.table.code)
        viewer.send(_error(command_id, internal()))


def _read_frame(data: str | bytes) -> dict[str, Json]:
    if isinstance(data, bytes):
        raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
    message = read_json(data, "frame")
    if not isinstance(message, dict):
        raise Refusal("invalid", "A frame holds one JSON object.")
    return message


def _error(command_id: str | None, refusal: Refusal) -> str:
    return frame(Refused(command_id, **asdict(refusal.problem)))
