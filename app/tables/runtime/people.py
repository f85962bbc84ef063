"""Carries what happens to a player to their tables and pages: a new name, a block, a ban or a deletion."""

import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.cluster.peers import Peers
from app.games import GAMES
from app.http.limits.costs import Cost
from app.refusal import Refusal
from app.tables import costs
from app.tables.journal.erasure import Erasure
from app.tables.lists.queries import Listings
from app.tables.model.commands import Depart, Expel, RemovePlayer, Rename
from app.tables.rules.erasing import TITLE
from app.tables.runtime.registry import Registry
from app.tasks import Tasks, attempt


class TablePeople:
    def __init__(
        self,
        registry: Registry,
        listings: Listings,
        erasure: Erasure,
        players: Players,
        peers: Peers,
        tasks: Tasks,
    ) -> None:
        self.on_rewritten: list[Callable[[str], Awaitable[None]]] = []
        """Each is given the code of a table in whose moves a deleted player's words were replaced."""
        self._registry = registry
        self._listings = listings
        self._erasure = erasure
        self._players = players
        self._tell_peers = peers.topic(
            "renamed", PlayerId, lambda player: tasks.start(self._show({player}, {player}))
        )
        peers.after_gap(self._show_all)

    async def names_of_others(self, player: PlayerId) -> list[str]:
        return await self._listings.neighbours(player)

    async def renamed(self, player: PlayerId) -> Cost:
        codes = await self._listings.unfinished(player)
        for code in codes:
            # A table that cannot be told now shows the change when it is next loaded.
            with suppress(Refusal):
                await self._registry.submit(code, player, Rename())
        await self._show_everywhere(player)
        return costs.of_a_rename(len(codes))

    async def blocked(self, player: PlayerId, blocked: PlayerId) -> None:
        """Unseats the blocked person from the lobbies that the player hosts."""
        for code in {*await self._listings.unfinished(player)} & {*await self._listings.unfinished(blocked)}:
            # The rules refuse it at every other table.
            with suppress(Refusal):
                await self._registry.submit(code, player, RemovePlayer(secrets.token_hex(), blocked))

    async def expel(self, player: PlayerId, codes: Collection[str] | None = None) -> None:
        """Takes a player out of these lobbies and gives their seats in these games to bots, or of all."""
        for code in await self._listings.unfinished(player) if codes is None else codes:
            await self._submit_if_it_opens(code, player, Expel())

    async def erase(self, player: PlayerId) -> None:
        """Gives a deleted player's seats to bots, and removes their chat and their words in games."""
        erasure = self._erasure
        typed_at = [(code, TITLE) for code in await erasure.tables_titled_by(player)] + [
            (code, game.typed_field)
            for game in GAMES.values()
            if game.typed_field
            for code in await erasure.tables_typed_at(player, game.id, game.typed_field)
        ]
        # The tables come first. Once they have a version without the words, no node writes those again.
        for code in {*await self._listings.unfinished(player), *dict(typed_at)}:
            await self._submit_if_it_opens(code, player, Depart())
        for code, field in typed_at:
            for text in await erasure.typed_by(player, code, field):
                await erasure.erase_text(code, field, text)
            for listener in self.on_rewritten:
                await listener(code)
        await erasure.erase_chat(player)
        await self._show_everywhere(player)

    async def _submit_if_it_opens(self, code: str, player: PlayerId, command: Depart | Expel) -> None:
        try:
            await self._registry.submit(code, player, command)
        except Refusal as refusal:
            if refusal.problem.code not in ("not_found", "unreadable"):
                raise

    async def _show_everywhere(self, player: PlayerId) -> None:
        self._tell_peers(player)
        await self._show({player}, {player})

    async def _show_all(self) -> None:
        seated = {player for live in self._registry for player in live.table.people}
        watching = {viewer.player for live in self._registry for viewer in live.audience if viewer.player}
        await self._show(seated | watching, senders=None)

    async def _show(self, players: set[PlayerId], senders: set[PlayerId] | None) -> None:
        """Sends new snapshots at tables where a name has changed, or whose log has one of the `senders`."""
        names = await self._players.names(players)
        watched = [live.table.code for live in self._registry if live.audience]
        in_the_log = await self._erasure.tables_with_sender(watched, senders)
        for live in self._registry:
            live.audience.rename(names)
            is_stale = any(
                names.get(each) != live.views.names.get(each) for each in live.table.people & players
            )
            if is_stale or live.table.code in in_the_log:
                await attempt(live.refresh_names())
