"""Deletes a player, and then all that they have typed or imported.

The player is marked in the first transaction and the mark is cleared last. Every step can be repeated, so any
node finishes a deletion that a crash or an outage cut short.
"""

from collections.abc import Sequence

from app.games import GAMES
from app.live.closing import Closing
from app.refusal import Refusal
from app.store import Store
from app.tables.model.commands import Depart
from app.tables.model.table import PlayerId
from app.tables.runtime.sync import Relay
from app.tasks import attempt

SECONDS_BETWEEN_CHECKS = 10
MOST_AT_ONCE = 20


class Deletions:
    def __init__(self, store: Store, relay: Relay) -> None:
        self._store = store
        self._relay = relay

    async def delete(self, player: PlayerId) -> None:
        self._relay.signed_out(await self._store.players.erase(player))
        await attempt(self._finish([player]))

    async def run(self, closing: Closing) -> None:
        while not closing.is_set():
            await attempt(self._finish_pending())
            await closing.pause(SECONDS_BETWEEN_CHECKS)

    async def _finish_pending(self) -> None:
        await self._finish(await self._store.erasure.pending(MOST_AT_ONCE))

    async def _finish(self, players: Sequence[PlayerId]) -> None:
        """They share one purge, which rewrites SQLite's whole file."""
        if players:
            for player in players:
                await self._erase(player)
            await self._store.database.purge_deleted()
            await self._store.erasure.mark_done(players)

    async def _erase(self, player: PlayerId) -> None:
        erasure = self._store.erasure
        typed_at = {
            code: game.typed_field
            for game in GAMES.values()
            if game.typed_field
            for code in await erasure.tables_typed_at(player, game.id, game.typed_field)
        }
        # The tables come first. Once they have a version without the words, no node writes those again.
        for code in {*await self._store.listings.unfinished(player), *typed_at}:
            await self._depart(code, player)
        for code, field in typed_at.items():
            for text in await erasure.typed_by(player, code, field):
                await erasure.erase_text(code, field, text)
        await erasure.erase_chat(player)
        await erasure.delete_imports(player)
        await self._relay.renamed(player)

    async def _depart(self, code: str, player: PlayerId) -> None:
        try:
            async with self._relay.hall.open(code) as live:
                await live.submit(player, Depart())
        except Refusal as refusal:
            if refusal.problem.code not in ("not_found", "unreadable"):
                raise
