"""The socket on which a home page hears that its lists of tables have changed."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from fastapi import WebSocket

from app.accounts.passphrase import PassphraseCheck
from app.accounts.players import Bearer
from app.accounts.sockets import SocketAcceptor
from app.http.connection import Connection
from app.http.frames import frame
from app.http.limits import costs
from app.http.limits.budgets import Caller, Limit, Limits
from app.http.routing import provided
from app.tables.lists.watchers import Lists, ListsChanged, ListsPong, Watcher

_NOTICES = Limit("notices", 200, 4)
"""By address. Beyond it, they are delayed."""
_SECONDS_BETWEEN_LIST_NOTICES = 0.25


async def lists_socket(socket: WebSocket) -> None:
    lists, limits = provided(socket, Lists), provided(socket, Limits)
    passphrase = provided(socket, PassphraseCheck)

    async def handle(connection: Connection, bearer: Bearer | None, address: str) -> None:
        caller = limits.caller("browsing", address)
        caller.spend(costs.SOCKET)
        with caller.socket(), lists.watch(bearer.id if bearer else None) as watcher:
            announcing = _announce(watcher, connection, caller, passphrase.admits(socket))
            await answer_pings(connection, caller, announcing)

    await provided(socket, SocketAcceptor).serve(socket, "browsing", handle)


async def answer_pings(connection: Connection, caller: Caller, announcing: Coroutine[Any, Any, None]) -> None:
    """Serves a socket that takes no commands, until it closes. Meanwhile `announcing` sends its notices."""
    task = asyncio.create_task(announcing)
    try:
        while True:
            caller.spend(costs.of_a_frame(len(await connection.receive())))
            connection.send(frame(ListsPong()))
    finally:
        task.cancel()


async def _announce(watcher: Watcher, connection: Connection, caller: Caller, is_admitted: bool) -> None:
    """A page fetches its lists at each notice, so many pages at one address are told less often."""
    while True:
        if changed := [name for name in await watcher.changes() if is_admitted or name != "open"]:
            await caller.limits.delay(_NOTICES, caller.address)
            connection.send(frame(ListsChanged(changed)))
        await asyncio.sleep(_SECONDS_BETWEEN_LIST_NOTICES)
