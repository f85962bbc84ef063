"""The sockets of a table and of the lists."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec.structs import asdict

from app.live.lists import Watcher
from app.live.messages import ListsChanged, Pong, Refused, frame
from app.live.table import LiveTable
from app.live.viewer import Viewer
from app.store.players import Bearer
from app.tables.codes import read_code
from app.tables.reading import read_json
from app.tables.refusal import Refusal
from app.web.errors import STATUS, internal
from app.web.identity import address, identify, nameless
from app.web.limits import LARGEST_MESSAGE, too_large
from app.web.services import Server, Services

log = logging.getLogger(__name__)
router = APIRouter()

_TOO_LARGE, _TRY_AGAIN_LATER = 1009, 1013
_SECONDS_TO_CLOSE = 2
_SECONDS_BETWEEN_LIST_NOTICES = 0.25


class _TooSlow(Exception):
    pass


@router.websocket("/tables/{code}/ws")
async def table_socket(socket: WebSocket, code: str, server: Server) -> None:
    async def attend(bearer: Bearer | None) -> None:
        async with server.node.hall.read(read_code(code)) as live:
            viewer = Viewer(bearer)
            live.audience.admit(viewer, live.views)
            try:
                await _until_one_ends(
                    _listen(socket, viewer, live, server), _speak(socket, viewer), viewer.overwhelmed.wait()
                )
            finally:
                live.audience.release(viewer)
        raise _TooSlow

    await _serve(socket, server, attend)


@router.websocket("/lists/ws")
async def lists_socket(socket: WebSocket, server: Server) -> None:
    async def attend(bearer: Bearer | None) -> None:
        with server.node.lists.watch(bearer.id if bearer else None) as watcher:
            await _until_one_ends(_answer_pings(socket), _announce(socket, watcher))

    await _serve(socket, server, attend)


async def _serve(
    socket: WebSocket, server: Services, attend: Callable[[Bearer | None], Awaitable[None]]
) -> None:
    """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
    await socket.accept()
    try:
        with server.limits.socket(address(socket)):
            bearer = await identify(socket, server)
            await _until_one_ends(attend(bearer), server.node.sign_ins.guard(bearer))
    except Refusal as refusal:
        code = refusal.problem.code
        await _close(
            socket, _TOO_LARGE if code == "too_large" else 4000 + STATUS[code], _error(None, refusal)
        )
    except _TooSlow:
        await _close(socket, _TRY_AGAIN_LATER)
    except WebSocketDisconnect:
        pass


async def _close(socket: WebSocket, code: int, last_frame: str | None = None) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(_SECONDS_TO_CLOSE):
            if last_frame:
                await socket.send_text(last_frame)
            await socket.close(code)


async def _until_one_ends(*jobs: Awaitable[Any]) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    next(task for task in tasks if task in done).result()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message["bytes"] if message.get("text") is None else message["text"]
    if len(data.encode() if isinstance(data, str) else data) > LARGEST_MESSAGE:
        raise too_large()
    return data


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:
        # The server's word for a socket that closed after we last read from it.
        raise WebSocketDisconnect from None


async def _speak(socket: WebSocket, viewer: Viewer) -> None:
    while True:
        await _send(socket, await viewer.next_frame())


async def _listen(socket: WebSocket, viewer: Viewer, live: LiveTable, server: Services) -> None:
    while True:
        # A command that is being committed goes through, even if its sender's socket goes first.
        await asyncio.shield(_answer(await _receive(socket), viewer, live, server))


async def _answer(data: str | bytes, viewer: Viewer, live: LiveTable, server: Services) -> None:
    command_id = None
    try:
        if isinstance(data, bytes):
            raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
        message = read_json(data, "frame")
        if not isinstance(message, dict):
            raise Refusal("invalid", "A frame holds one JSON object.")
        if isinstance(message.get("id"), str):
            command_id = message["id"]
        if message.get("type") == "ping":
            if viewer.player and message.get("looking") is True:
                server.node.notifier.seen(viewer.player, live.table.code)
            viewer.send(frame(Pong(live.table.version, server.store.clock.now())))
        elif message.get("type") == "sync":
            live.audience.send_snapshot(viewer, live.views)
        elif viewer.player is None:
            raise nameless()
        else:
            viewer.send(frame(await server.command(live, viewer.player, message)))
    except Refusal as refusal:
        viewer.send(_error(command_id, refusal))
    except Exception:
        log.exception("A command at table %s failed", live.table.code)
        viewer.send(_error(command_id, internal()))


def _error(command_id: str | None, refusal: Refusal) -> str:
    return frame(Refused(command_id, **asdict(refusal.problem)))


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        await _receive(socket)
        await _send(socket, '{"type":"pong"}')


async def _announce(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await _send(socket, frame(ListsChanged(await watcher.changes())))
        await asyncio.sleep(_SECONDS_BETWEEN_LIST_NOTICES)
