"""Accepts a WebSocket, finds out who is calling, and closes it with the right code however it ends."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeAlias

from fastapi import WebSocket, WebSocketDisconnect

from app.accounts.identity import identify
from app.accounts.players import Bearer, Players
from app.accounts.sign_ins import SignIns
from app.http.addresses import address
from app.http.connection import Connection, Connections, Dropped, ServerStopping
from app.http.errors import STATUS
from app.http.frames import CloseCode, error_frame
from app.http.limits.budgets import Limits, Purpose
from app.refusal import Refusal
from app.settings import Settings

Handler: TypeAlias = Callable[[Connection, Bearer | None, str], Coroutine[None, None, None]]
"""Serves an open socket, given who is calling and their address."""


class SocketAcceptor:
    def __init__(
        self,
        connections: Connections,
        players: Players,
        sign_ins: SignIns,
        limits: Limits,
        settings: Settings,
    ) -> None:
        self._connections = connections
        self._players = players
        self._sign_ins = sign_ins
        self._limits = limits
        self._settings = settings

    async def serve(self, socket: WebSocket, purpose: Purpose, handler: Handler) -> None:
        """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
        await socket.accept()
        client = address(socket)
        with self._connections.open(socket) as connection:
            try:
                bearer = await identify(socket, self._players, self._settings)
                with self._sign_ins.guard(bearer, connection.sign_out):
                    # In a task of its own, a frame resumes only the handler and not all the calls above it.
                    await asyncio.create_task(handler(connection, bearer, client))
            except Refusal as refusal:
                self._limits.charge_for_refusal(refusal, client)
                await self._limits.caller(purpose, client).delay_refusal()
                code = refusal.problem.code
                closing = CloseCode.TOO_LARGE if code == "too_large" else CloseCode.REFUSED + STATUS[code]
                await connection.close(closing, error_frame(None, refusal))
            except ServerStopping:
                await connection.close(CloseCode.RESTARTING)
            except Dropped:
                await connection.close(CloseCode.TRY_AGAIN_LATER)
            except WebSocketDisconnect:
                pass
