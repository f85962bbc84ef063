"""The viewers who are connected to a table. It sends each their snapshots and patches."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.json import encode

from app.accounts.people import Names, Person
from app.cluster.peers import Peers
from app.engine import Seat
from app.http.frames import frame
from app.tables.model.events import Recorded, tell
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.runtime.messages import Presence, Snapshot, patch_frame
from app.tables.runtime.viewer import Viewer
from app.tables.views.state import Views


class Audience:
    def __init__(self, code: str, now: Callable[[], Time], peers: Peers) -> None:
        self._code = code
        self._now = now
        self._peers = peers
        self._viewers: list[Viewer] = []

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers)

    def __len__(self) -> int:
        return len(self._viewers)

    @property
    def is_shared(self) -> bool:
        """Whether the table has viewers at another node too."""
        return self._peers.is_shared_by_others(self._code)

    def seats_to_show(self, table: Table) -> list[Seat]:
        """The seats whose views this node makes for each version: all people's, unless another node helps."""
        here = {viewer.player for viewer in self._viewers} if self.is_shared else None
        return [
            seat
            for seat, occupant in enumerate(table.seats)
            if occupant.player and (here is None or occupant.player in here)
        ]

    def admit(self, viewer: Viewer, views: Views, *, is_busy: bool = False) -> None:
        self.send_snapshot(viewer, views, is_busy=is_busy)
        self._viewers.append(viewer)
        self._changed()

    def release(self, viewer: Viewer) -> None:
        self._viewers.remove(viewer)
        self._changed()

    def send_snapshot(self, viewer: Viewer, views: Views, *, is_busy: bool = False) -> None:
        viewer.send(frame(Snapshot(views.table.version, views.to_send(viewer.player), self._now(), is_busy)))

    def rename(self, names: Names) -> None:
        renamed = False
        for viewer in self._viewers:
            if (bearer := viewer.bearer) and names.get(bearer.id, bearer.name) != bearer.name:
                viewer.bearer, renamed = bearer._replace(name=names[bearer.id]), True
        if renamed:
            self._changed()

    def publish(self, before: Views, after: Views, events: Sequence[Recorded], chat: str | None) -> None:
        """Sends everyone their patch. A frame is made once for all who see the same."""
        if not self._viewers:
            return
        version = after.table.version
        shared, is_private = after.shared_changes(before), any(event.seats is not None for event in events)
        told = None
        frames: dict[tuple[Seat | None, Seat | None], str] = {}
        for viewer in self._viewers:
            player = viewer.player
            seats = was, seat = before.table.seat_of(player), after.table.seat_of(player)
            if seats not in frames:
                if told is None or is_private:
                    told = encode(tell(events, seat, version=version, names=after.names, chat=chat))
                frames[seats] = patch_frame(version, shared + after.your_changes(before, was, seat), told)
            viewer.send(frames[seats])

    def presence(self) -> Presence | None:
        """Who is connected at this node."""
        if not self._viewers:
            return None
        names = {viewer.bearer.id: viewer.bearer.name for viewer in self._viewers if viewer.bearer}
        guests = sum(viewer.bearer is None for viewer in self._viewers)
        return Presence([Person(*person) for person in names.items()], guests)

    def everyone(self) -> Presence:
        """Who is connected at any node."""
        nodes = [
            each for each in (self.presence(), *self._peers.shared_by_others(self._code, Presence)) if each
        ]
        people = {person.id: person for presence in nodes for person in presence.players}
        return Presence(list(people.values()), sum(presence.guests for presence in nodes))

    def announce_presence(self) -> None:
        if self._viewers:
            message = frame(self.everyone())
            for viewer in self._viewers:
                viewer.send(message)

    def _changed(self) -> None:
        self.announce_presence()
        self._peers.share(self._code, self.presence())
