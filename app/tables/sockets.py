"""A table's socket: commands come in, and snapshots, patches and answers go out."""

import logging
from contextlib import AbstractContextManager
from functools import partial

from fastapi import WebSocket

from app.accounts.players import Bearer
from app.accounts.sessions import no_player
from app.accounts.sockets import SocketAcceptor
from app.engine import Json
from app.http.connection import Connection, Connections
from app.http.decoding import read, read_json
from app.http.errors import internal
from app.http.frames import error_frame, frame
from app.http.limits.budgets import Caller
from app.http.limits.costs import SOCKET, of_a_frame, of_a_frame_sent
from app.http.routing import provided
from app.refusal import Refusal
from app.tables import costs
from app.tables.access import SPECTATORS, TableAccess, purpose_at
from app.tables.model.codes import read_code
from app.tables.runtime.messages import Ping
from app.tables.runtime.registry import Registry
from app.tables.runtime.table import LiveTable
from app.tables.runtime.viewer import Viewer

log = logging.getLogger(__name__)

MOST_SOCKETS_FOR_A_SEAT = 12
MOST_SPECTATORS = 300
"""Sockets at one table."""


async def table_socket(socket: WebSocket) -> None:
    tables, registry = provided(socket, TableAccess), provided(socket, Registry)

    async def handle(connection: Connection, bearer: Bearer | None, address: str) -> None:
        table_code = read_code(socket.path_params["code"])
        caller = await tables.caller_at(table_code, address, bearer.id if bearer else None)
        caller.spend(SOCKET)
        with caller.socket(), counted_at(table_code, caller):
            if caller.purpose == "watching":
                caller.limits.spend(SPECTATORS, table_code)
            await tables.views(table_code, caller)  # Brings the table up to date, with spectators in turn.
            async with registry.open(table_code) as live:
                caller = _with_current_purpose(caller, live)
                viewer = _new_viewer(connection, bearer, caller, live)
                live.audience.admit(viewer, live.views, is_busy=provided(socket, Connections).is_rush)
                try:
                    await _serve(connection, caller, viewer, live, tables)
                finally:
                    live.audience.release(viewer)

    await provided(socket, SocketAcceptor).serve(socket, "watching", handle)


def _new_viewer(connection: Connection, bearer: Bearer | None, caller: Caller, live: LiveTable) -> Viewer:
    _charge_snapshot(caller, live)
    send = partial(_send_charging, connection, caller, live) if caller.limits.enabled else connection.send
    return Viewer(bearer, send, connection.drop)


async def _serve(
    connection: Connection, caller: Caller, viewer: Viewer, live: LiveTable, tables: TableAccess
) -> None:
    while True:
        await _answer(await connection.receive(), _with_current_purpose(caller, live), viewer, live, tables)


def counted_at(code: str, caller: Caller) -> AbstractContextManager[None]:
    """Counts a socket against its seat, or against the table's spectators, while it is open."""
    if caller.purpose == "playing":
        return caller.limits.socket((code, caller.player), MOST_SOCKETS_FOR_A_SEAT, "for this seat")
    return caller.limits.socket(code, MOST_SPECTATORS, "of spectators at this table")


def _with_current_purpose(caller: Caller, live: LiveTable) -> Caller:
    """A person may sit down or leave while their socket stays open, which changes whose budget pays."""
    purpose = purpose_at(live.table, caller.player)
    return caller if purpose == caller.purpose else caller._replace(purpose=purpose)


def _charge_snapshot(caller: Caller, live: LiveTable) -> None:
    """A player pays for what they ask for, and a spectator for all that is sent, as it goes out."""
    if caller.purpose == "playing":
        caller.charge(costs.of_a_snapshot(live.table))


def _send_charging(connection: Connection, caller: Caller, live: LiveTable, frame: str) -> None:
    connection.send(frame)
    if purpose_at(live.table, caller.player) == "watching":
        try:
            caller._replace(purpose="watching").spend(of_a_frame_sent(frame))
        except Refusal as refusal:
            connection.interrupt(refusal)


async def _answer(
    data: str | bytes, caller: Caller, viewer: Viewer, live: LiveTable, tables: TableAccess
) -> None:
    command_id, size = None, len(data.encode() if isinstance(data, str) else data)
    try:
        try:
            message = _read_frame(data)
            if isinstance(message.get("id"), str):
                command_id = message["id"]
        finally:
            caller.spend(of_a_frame(size))
        if message.get("type") == "ping":
            ping: Ping = read(message, Ping, "ping")
            live.answer_ping(viewer, is_looking=ping.looking)
        elif message.get("type") == "sync":
            _charge_snapshot(caller, live)
            live.audience.send_snapshot(viewer, live.views)
        elif viewer.player is None:
            raise no_player()
        else:
            viewer.send(frame(await tables.command(live, caller, message, size)))
    except Refusal as refusal:
        viewer.send(error_frame(command_id, refusal))
        if refusal.problem.code == "rate_limited":
            await caller.delay_refusal()
    except Exception:
        log.exception("A command at table %s failed", live.table.code)
        viewer.send(error_frame(command_id, internal()))


def _read_frame(data: str | bytes) -> dict[str, Json]:
    if isinstance(data, bytes):
        raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
    message = read_json(data, "frame")
    if not isinstance(message, dict):
        raise Refusal("invalid", "A frame holds one JSON object.")
    return message
