"""Accepts a WebSocket, finds out who is calling, and closes it with the right code however it ends."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeAlias

from fastapi import WebSocket, WebSocketDisconnect

from app.accounts.identity import identify
from app.accounts.players import Bearer, Players
from app.accounts.sign_ins import SignIns
from app.http.addresses import address
from app.http.connection import Dropped, Line, Lines, Stopping
from app.http.errors import STATUS
from app.http.frames import CloseCode, error_frame
from app.http.limits.budgets import Limits, Purpose
from app.refusal import Refusal
from app.settings import Settings

Handler: TypeAlias = Callable[[Line, Bearer | None, str], Coroutine[None, None, None]]
"""Serves an open socket, given who is calling and their address."""


class SocketHost:
    def __init__(
        self, lines: Lines, players: Players, sign_ins: SignIns, limits: Limits, settings: Settings
    ) -> None:
        self._lines = lines
        self._players = players
        self._sign_ins = sign_ins
        self._limits = limits
        self._settings = settings

    async def serve(self, socket: WebSocket, purpose: Purpose, handler: Handler) -> None:
        """Accepts before it checks anything, since a browser cannot read why a handshake was refused."""
        await socket.accept()
        client = address(socket)
        with self._lines.open(socket) as line:
            try:
                bearer = await identify(socket, self._players, self._settings)
                with self._sign_ins.guard(bearer, line.sign_out):
                    # In a task of its own, each frame wakes a few calls and not all the middleware's.
                    await asyncio.create_task(handler(line, bearer, client))
            except Refusal as refusal:
                self._limits.note(refusal, client)
                await self._limits.account(purpose, client).delay_refusal()
                code = refusal.problem.code
                closing = CloseCode.TOO_LARGE if code == "too_large" else CloseCode.REFUSED + STATUS[code]
                await line.close(closing, error_frame(None, refusal))
            except Stopping:
                await line.close(CloseCode.RESTARTING)
            except Dropped:
                await line.close(CloseCode.TRY_AGAIN_LATER)
            except WebSocketDisconnect:
                pass
