"""Deletes a player, and then has each feature erase what they left there.

The player is marked in the first transaction and the mark is cleared last. Every step can be repeated, so any
node finishes a deletion that a crash or an outage cut short.
"""

from collections.abc import Awaitable, Callable, Sequence
from itertools import product
from typing import TypeAlias

from app.accounts.devices.online import Online
from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.db.database import Database
from app.tasks import Shutdown, attempt

Eraser: TypeAlias = Callable[[PlayerId], Awaitable[None]]

SECONDS_BETWEEN_CHECKS = 10
MOST_AT_ONCE = 20


class Deletions:
    def __init__(
        self, database: Database, players: Players, online: Online, erasers: Sequence[Eraser]
    ) -> None:
        self._database = database
        self._players = players
        self._online = online
        self._erasers = erasers

    async def delete(self, player: PlayerId) -> None:
        self._online.changed(player, await self._players.erase(player))
        await attempt(self._finish([player]))

    async def run(self, shutdown: Shutdown) -> None:
        while not shutdown.is_set():
            await attempt(self._finish_pending())
            await shutdown.pause(SECONDS_BETWEEN_CHECKS)

    async def _finish_pending(self) -> None:
        await self._finish(await self._players.being_erased(MOST_AT_ONCE))

    async def _finish(self, players: Sequence[PlayerId]) -> None:
        """Erases the players' data. They share one purge, because it rewrites SQLite's whole file."""
        if players:
            for player, erase in product(players, self._erasers):
                await erase(player)
            await self._database.purge_deleted()
            await self._players.mark_erased(players)
