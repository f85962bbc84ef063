"""Those who are connected to a table, and what each of them is sent."""

from collections.abc import Callable, Iterator, Sequence

from app.engine import Seat
from app.live.messages import Patch, Presence, Snapshot, frame
from app.live.viewer import Viewer
from app.tables.diff import diff
from app.tables.events import Recorded, tell
from app.tables.pace import Time
from app.tables.table import PlayerId
from app.tables.view import Person, Views


class Audience:
    def __init__(self, now: Callable[[], Time]) -> None:
        self._now = now
        self._viewers: list[Viewer] = []

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers)

    def __len__(self) -> int:
        return len(self._viewers)

    def admit(self, viewer: Viewer, views: Views) -> None:
        self.send_snapshot(viewer, views)
        self._viewers.append(viewer)
        self._announce_presence()

    def release(self, viewer: Viewer) -> None:
        self._viewers.remove(viewer)
        self._announce_presence()

    def send_snapshot(self, viewer: Viewer, views: Views) -> None:
        viewer.send(frame(Snapshot(views.table.version, views.state_for(viewer.player), self._now())))

    def rename(self, player: PlayerId, name: str) -> None:
        theirs = [viewer for viewer in self._viewers if viewer.player == player]
        for viewer in theirs:
            viewer.bearer = viewer.bearer and viewer.bearer._replace(name=name)
        if theirs:
            self._announce_presence()

    def publish(self, before: Views, after: Views, events: Sequence[Recorded], chat: str | None) -> None:
        """The shared part is compared once, and a frame is made once for all who see the same."""
        if not self._viewers:
            return
        version = after.table.version
        shared = diff(before.shared, after.shared)
        frames: dict[tuple[Seat | None, Seat | None], str] = {}
        for viewer in self._viewers:
            seats = was, seat = before.table.seat_of(viewer.player), after.table.seat_of(viewer.player)
            if seats not in frames:
                ops = shared + diff(before.you(was), after.you(seat), "/you")
                told = tell(events, seat, version=version, names=after.names, chat=chat)
                frames[seats] = frame(Patch(version, ops, told))
            viewer.send(frames[seats])

    def _announce_presence(self) -> None:
        names = {viewer.bearer.id: viewer.bearer.name for viewer in self._viewers if viewer.bearer}
        guests = sum(viewer.bearer is None for viewer in self._viewers)
        presence = frame(Presence([Person(*person) for person in names.items()], guests))
        for viewer in self._viewers:
            viewer.send(presence)
