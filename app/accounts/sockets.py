"""Accepts a WebSocket, finds out who is calling, and closes it with the right code however it ends."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeAlias

from fastapi import WebSocket, WebSocketDisconnect

from app.accounts.devices.last_use import LastUse
from app.accounts.devices.online import Online
from app.accounts.identity import identify
from app.accounts.players import Bearer
from app.http.addresses import address
from app.http.connection import Connection, Connections, Dropped, ServerStopping
from app.http.errors import STATUS
from app.http.frames import CloseCode, error_frame
from app.http.limits.budgets import Limits, Purpose
from app.refusal import Refusal

Handler: TypeAlias = Callable[[Connection, Bearer | None, str], Coroutine[None, None, None]]
"""Serves an open socket, given who is calling and their address."""


class SocketAcceptor:
    def __init__(self, connections: Connections, online: Online, last_use: LastUse, limits: Limits) -> None:
        self._connections = connections
        self._online = online
        self._last_use = last_use
        self._limits = limits

    async def serve(self, socket: WebSocket, purpose: Purpose, handler: Handler) -> None:
        """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
        await socket.accept()
        client, bearer = address(socket), None
        with self._connections.open(socket) as connection:
            try:
                bearer = await identify(socket)
                with self._online.connected(bearer, connection):
                    # In a task of its own, a frame resumes only the handler and not all the calls above it.
                    await asyncio.create_task(handler(connection, bearer, client))
            except Refusal as refusal:
                caller = self._limits.caller(purpose, client)
                caller.charge_for_refusal(refusal)
                await caller.delay_refusal()
                code = refusal.problem.code
                closing = CloseCode.TOO_LARGE if code == "too_large" else CloseCode.REFUSED + STATUS[code]
                await connection.close(closing, error_frame(None, refusal))
            except ServerStopping:
                await connection.close(CloseCode.RESTARTING)
            except Dropped:
                await connection.close(CloseCode.TRY_AGAIN_LATER)
            except WebSocketDisconnect:
                pass
        self._last_use.note(bearer)
