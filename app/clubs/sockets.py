"""The socket on which a club's page hears that the club has changed."""

import asyncio
import re

from fastapi import WebSocket

from app.accounts.players import Bearer
from app.accounts.sessions import no_player
from app.accounts.sockets import SocketAcceptor
from app.clubs.clubs import Clubs, no_such_club
from app.clubs.ids import ID
from app.clubs.watchers import ClubChanged, ClubWatchers
from app.http.connection import Connection
from app.http.frames import frame
from app.http.limits import costs
from app.http.limits.budgets import Limit, Limits
from app.http.routing import provided
from app.refusal import Refusal
from app.tables.lists.sockets import answer_pings

_NOTICES = Limit("notices", 200, 3)
"""By address. A page fetches the club at each, so many pages at one address are told less often."""
_SECONDS_BETWEEN_NOTICES = 0.5


async def club_socket(socket: WebSocket) -> None:
    clubs, watchers = provided(socket, Clubs), provided(socket, ClubWatchers)
    limits, club = provided(socket, Limits), socket.path_params["id"]

    async def announce(changed: asyncio.Event, connection: Connection, player: str, address: str) -> None:
        try:
            while await changed.wait():
                await limits.delay(_NOTICES, address)
                changed.clear()
                # Someone who is removed hears no more. Cancelling a query could leak its connection.
                await asyncio.shield(clubs.membership(club, player))
                connection.send(frame(ClubChanged()))
                await asyncio.sleep(_SECONDS_BETWEEN_NOTICES)
        except Refusal as refusal:
            connection.interrupt(refusal)

    async def handle(connection: Connection, bearer: Bearer | None, address: str) -> None:
        caller = limits.caller("browsing", address)
        caller.spend(costs.SOCKET)
        if bearer is None:
            raise no_player()
        if not re.fullmatch(ID, club):
            raise no_such_club()
        await clubs.membership(club, bearer.id)
        with caller.socket(), watchers.watch(club) as changed:
            watchers.changed(club)  # The others see who has come online.
            await answer_pings(connection, caller, announce(changed, connection, bearer.id, address))

    await provided(socket, SocketAcceptor).serve(socket, "browsing", handle)
