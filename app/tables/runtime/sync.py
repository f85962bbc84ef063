"""Carries what happens at this node to its own pages and to the other nodes, and theirs to this one."""

from collections.abc import Callable, Collection, Iterable

from app.accounts.sign_ins import SignIns
from app.cluster.peers import Bulletin, Peers
from app.components.sets import Shelf
from app.store import Store
from app.tables.lists.watchers import Lists
from app.tables.model.table import PlayerId, Table
from app.tables.runtime.messages import Presence
from app.tables.runtime.registry import Hall
from app.tables.runtime.table import Listener, Surroundings
from app.tasks import Errands, attempt


class Relay:
    def __init__(
        self, store: Store, shelf: Shelf, listener: Listener, on_seen: Callable[[PlayerId, str, int], None]
    ) -> None:
        self.peers = Peers(store.database, self)
        self.hall = Hall(Surroundings(store, listener, self.peers, shelf))
        self.lists = Lists()
        self.sign_ins = SignIns()
        self.errands = Errands()
        self._store = store
        self._on_seen = on_seen
        self._in_doubt = False

    def committed(self, before: Table | None, after: Table) -> None:
        if not (self.lists or self.peers):
            return
        open_list = after.is_open or (before is not None and before.is_open)
        players = after.members + (before.members if before else [])
        self.lists.changed(players, open_list=open_list)

        def write(bulletin: Bulletin) -> None:
            bulletin.versions[after.code] = after.version
            bulletin.open_list |= open_list
            bulletin.lists_of.update(players)

        self.peers.tell(write)

    def signed_out(self, token_hashes: Collection[str]) -> None:
        self.sign_ins.revoke(token_hashes)
        self.peers.tell(lambda bulletin: bulletin.signed_out.update(token_hashes))

    def seen(self, player: PlayerId, code: str, version: int) -> None:
        self._on_seen(player, code, version)
        self.peers.tell(lambda bulletin: bulletin.seen.add((player, code, version)))

    async def renamed(self, player: PlayerId) -> None:
        self.peers.tell(lambda bulletin: bulletin.renamed.add(player))
        await self._refresh_names({player}, senders={player})

    async def make_up_for_lost_bulletins(self) -> None:
        """Tables need nothing here: their versions are checked every round."""
        if not self._in_doubt:
            return
        self._in_doubt = False
        try:
            in_use = self.sign_ins.in_use()
            self.sign_ins.revoke(set(in_use) - await self._store.players.in_force(in_use))
            shown = {player for live in self.hall for player in live.table.people}
            watching = {viewer.player for live in self.hall for viewer in live.audience if viewer.player}
            await self._refresh_names(shown | watching, senders=None)
        except BaseException:
            self._in_doubt = True
            raise
        self.lists.all_changed()

    def read(self, bulletin: Bulletin) -> None:
        for code, version in bulletin.versions.items():
            # A table that nobody watches here catches up when it is next used.
            if (live := self.hall.in_memory(code)) and live.audience:
                self.errands.start(live.reach(version))
        self.lists.changed(bulletin.lists_of, open_list=bulletin.open_list)
        self.sign_ins.revoke(bulletin.signed_out)
        for sighting in bulletin.seen:
            self._on_seen(*sighting)
        if bulletin.renamed:
            self.errands.start(self._refresh_names(bulletin.renamed, senders=bulletin.renamed))

    def presence_changed(self, codes: Iterable[str]) -> None:
        for code in codes:
            if live := self.hall.in_memory(code):
                live.audience.announce_presence()

    def may_have_missed(self) -> None:
        self._in_doubt = True

    def all_presence(self) -> dict[str, Presence | None]:
        return {live.table.code: live.audience.presence() for live in self.hall if live.audience}

    async def _refresh_names(self, players: set[PlayerId], senders: set[PlayerId] | None) -> None:
        """Viewers start afresh where a name has changed, or where the log tells of one of the `senders`."""
        names = await self._store.players.names(players)
        watched = [live.table.code for live in self.hall if live.audience]
        in_the_log = await self._store.erasure.tables_with_sender(watched, senders)
        for live in self.hall:
            live.audience.rename(names)
            is_stale = any(
                names.get(each) != live.views.names.get(each) for each in live.table.people & players
            )
            if is_stale or live.table.code in in_the_log:
                await attempt(live.refresh_names())
