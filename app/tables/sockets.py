"""The sockets of a table and of the lists."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from enum import IntEnum

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec.structs import asdict

from app.accounts.identity import identify, nameless
from app.accounts.players import Bearer
from app.engine import Json
from app.http.addresses import address
from app.http.connection import Dropped, Line, Stopping
from app.http.decoding import read, read_json
from app.http.errors import STATUS, internal
from app.http.limits import costs
from app.http.limits.budgets import Account, Purpose, purpose_at
from app.refusal import Refusal
from app.tables.access import Server, Services
from app.tables.lists.watchers import Watcher
from app.tables.model.codes import read_code
from app.tables.runtime.messages import ListsChanged, ListsPong, Ping, Pong, Refused, frame
from app.tables.runtime.table import LiveTable
from app.tables.runtime.viewer import Viewer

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
        table_code = read_code(code)
        account = await server.account_at(table_code, caller, bearer.id if bearer else None)
        account.spend(costs.SOCKET)
        async with AsyncExitStack() as stack:
            stack.enter_context(account.socket(table_code))
            if account.purpose == "watching":
                server.limits.spend(server.limits.spectators, table_code)
            async with account.in_turn_at(table_code):
                live = await stack.enter_async_context(server.node.hall.read(table_code))
            account = _as_things_stand(account, live)
            _charge_snapshot(account, live)
            viewer = Viewer(bearer, line.drop)
            live.audience.admit(viewer, live.views)
            try:
                with line.speaking(_pass_on(viewer, line, account, live)):
                    while True:
                        data = await line.receive()
                        await _answer(data, _as_things_stand(account, live), viewer, live, server)
            finally:
                live.audience.release(viewer)

    await _serve(socket, server, "watching", attend)


@router.websocket("/lists/ws")
async def lists_socket(socket: WebSocket, server: Server) -> None:
    async def attend(line: Line, bearer: Bearer | None, caller: str) -> None:
        account = server.limits.account("browsing", caller)
        account.spend(costs.SOCKET)
        with (
            account.socket(),
            server.node.relay.lists.watch(bearer.id if bearer else None) as watcher,
            line.speaking(_announce(watcher, line, account, server.door.admits(socket))),
        ):
            while True:
                account.spend(costs.of_a_frame(len(await line.receive())))
                await line.send(frame(ListsPong()))

    await _serve(socket, server, "browsing", attend)


async def _serve(
    socket: WebSocket,
    server: Services,
    purpose: Purpose,
    attend: Callable[[Line, Bearer | None, str], Coroutine[None, None, None]],
) -> None:
    """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
    await socket.accept()
    caller = address(socket)
    with server.lines.open(socket) as line:
        try:
            bearer = await identify(socket, server)
            with server.node.relay.sign_ins.guard(bearer, line.sign_out):
                # In a task of its own, each frame wakes a few calls and not all the middleware's.
                await asyncio.create_task(attend(line, bearer, caller))
        except Refusal as refusal:
            server.limits.note(refusal, caller)
            await server.limits.account(purpose, caller).delay_refusal()
            code = refusal.problem.code
            closing = CloseCode.TOO_LARGE if code == "too_large" else CloseCode.REFUSED + STATUS[code]
            await line.close(closing, _error(None, refusal))
        except Stopping:
            await line.close(CloseCode.RESTARTING)
        except Dropped:
            await line.close(CloseCode.TRY_AGAIN_LATER)
        except WebSocketDisconnect:
            pass


def _as_things_stand(account: Account, live: LiveTable) -> Account:
    """A socket stays open while its person sits down or leaves."""
    purpose = purpose_at(live.table, account.player)
    return account if purpose == account.purpose else account._replace(purpose=purpose)


def _charge_snapshot(account: Account, live: LiveTable) -> None:
    """A player pays for what they ask for, and a spectator for all that is sent, as it goes out."""
    if account.purpose == "playing":
        account.owe(costs.of_a_snapshot(live.table))


async def _pass_on(viewer: Viewer, line: Line, account: Account, live: LiveTable) -> None:
    watching = account._replace(purpose="watching")
    while True:
        frames = await viewer.next_frames()
        await line.send(*frames)
        if account.limits.enabled and purpose_at(live.table, account.player) == "watching":
            watching.spend(costs.of_frames_sent(frames))


async def _announce(watcher: Watcher, line: Line, account: Account, is_admitted: bool) -> None:
    """A page fetches its lists at each notice, so many pages at one address are told less often."""
    while True:
        if changed := [name for name in await watcher.changes() if is_admitted or name != "open"]:
            await account.limits.delay(account.limits.list_notices, account.address)
            await line.send(frame(ListsChanged(changed)))
        await asyncio.sleep(_SECONDS_BETWEEN_LIST_NOTICES)


async def _answer(
    data: str | bytes, account: Account, viewer: Viewer, live: LiveTable, server: Services
) -> None:
    command_id, size = None, len(data.encode() if isinstance(data, str) else data)
    try:
        try:
            message = _read_frame(data)
            if isinstance(message.get("id"), str):
                command_id = message["id"]
        finally:
            account.spend(costs.of_a_frame(size))
        if message.get("type") == "ping":
            ping: Ping = read(message, Ping, "ping")
            if viewer.player and ping.looking and viewer.seen < live.table.version:
                viewer.seen = live.table.version
                server.node.relay.seen(viewer.player, live.table.code, viewer.seen)
            viewer.send(frame(Pong(live.table.version, server.store.clock.now())))
        elif message.get("type") == "sync":
            _charge_snapshot(account, live)
            live.audience.send_snapshot(viewer, live.views)
        elif viewer.player is None:
            raise nameless()
        else:
            viewer.send(frame(await server.command(live, account, message, size)))
    except Refusal as refusal:
        viewer.send(_error(command_id, refusal))
        if refusal.problem.code == "rate_limited":
            await account.delay_refusal()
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
