"""A table's earlier versions, read from its journal: the log, and replays."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.json import decode
from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.accounts.players import Players
from app.engine import Json, Seat
from app.http.limits.meter import WorkMeter
from app.refusal import Refusal
from app.tables.journal.errors import DamagedJournal, damaged
from app.tables.journal.history import EntryWithChat, History
from app.tables.journal.saving import SNAPSHOT_EVERY, Entry, Saved
from app.tables.journal.upgrades import upgrade_events
from app.tables.model.diff import Operation
from app.tables.model.events import Recorded, people_in, tell
from app.tables.model.table import Table
from app.tables.views.state import State, Views

log = logging.getLogger(__name__)

Perspective: TypeAlias = Seat | Literal["spectator"]

LOG_PAGE = 100
REPLAY_PAGE = SNAPSHOT_EVERY


class Moment(NamedTuple):
    """One version of a table, and how it came about. The table and `events` are of the present schema."""

    table: Table
    entry: Entry
    events: list[Recorded]
    chat: str | None


class Step(Struct, frozen=True):
    version: int
    ops: list[Operation]
    events: list[dict[str, Any]]


class Replay(Struct, frozen=True):
    """A version's state with the events that led to it, and the steps that follow."""

    version: int
    state: State
    events: list[dict[str, Any]]
    steps: list[Step]
    next: int | None


class PastViewer(NamedTuple):
    """Whose view a replay shows: a player's own, or once the game has finished, that of any `seat`."""

    player: PlayerId | None
    seat: Perspective | None = None

    def seat_at(self, table: Table) -> Seat | None:
        if self.seat is None:
            return table.seat_of(self.player)
        return None if self.seat == "spectator" or not table.has_started else self.seat

    def check(self, table: Table) -> None:
        if self.seat is None:
            return
        if table.status != "finished":
            raise Refusal("forbidden", "Only a finished game can be watched from any seat.", "not_finished")
        if self.seat != "spectator" and not 0 <= self.seat < len(table.seats):
            raise Refusal("invalid", f"The table's seats are 0 to {len(table.seats) - 1}.", "no_such_seat")


class Past:
    def __init__(self, history: History, players: Players) -> None:
        self._history = history
        self._players = players

    async def moments(self, code: str, first: int, last: int) -> list[Moment]:
        with reading_saved(code):
            return _moments_in(await self._history.span(code, first, last), first, last)

    async def replay(
        self, table: Table, viewer: PastViewer, first: int, meter: WorkMeter, most: int = REPLAY_PAGE
    ) -> Replay:
        """Up to `most` versions from `first` on."""
        viewer.check(table)
        if not 0 <= first <= table.version:
            message = f"The table has no version {first}: it is at {table.version}."
            raise Refusal("invalid", message, "no_such_version", latest=table.version)
        last = min(first + most - 1, table.version)
        with reading_saved(table.code):
            stored = await self._history.span(table.code, first, last)
            found = await meter.run(lambda: _moments_in(stored, first, last))
        names = await self._players.names(
            {player for moment in found for player in moment.table.people | people_in(moment.events)}
        )
        with reading_saved(table.code):
            following = last + 1 if last < table.version else None
            return await meter.run(lambda: _replay_of(found, viewer, names, following))

    async def log_page(
        self, table: Table, viewer: PastViewer, before: int | None
    ) -> tuple[list[Json], int | None]:
        """The latest events below a version, and the version to go on from."""
        viewer.check(table)
        end = table.version + 1 if before is None else min(before, table.version + 1)
        with reading_saved(table.code):
            lines = await self._history.log(table.code, before=end, most=LOG_PAGE)
            pages = [(line, upgrade_events(line.events, table.game, line.schema)) for line in lines]
            names = await self._players.names(people_in(e for _, events in pages for e in events))
            seat = viewer.seat_at(table)
            told = [
                event
                for line, events in pages
                for event in tell(
                    events, seat, version=line.version, names=names, chat=line.chat, seated=table.members
                )
            ]
        return told, (lines[0].version or None) if lines else None


@contextmanager
def reading_saved(code: str) -> Iterator[None]:
    """Turns any error into the refusal of a damaged table, since damaged data can fail in any way."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log.error("The saved data of table %s is damaged: %r", code, error)
        raise damaged() from error


def _moments_in(stored: Iterable[EntryWithChat], first: int, last: int) -> list[Moment]:
    found, saved, table = [], None, None
    for entry, chat in stored:
        saved = Saved.replay([entry], saved)
        if entry.version >= first:
            if table and _changes_nothing(entry):
                table = replace(table, version=entry.version)
            else:
                table = saved.table(trusting=table)
            found.append(Moment(table, entry, upgrade_events(entry.events, table.game, entry.schema), chat))
    if len(found) != last - first + 1:
        raise DamagedJournal(f"the journal lacks versions between {first} and {last}")
    return found


def _changes_nothing(entry: Entry) -> bool:
    """True of chat. Anyone can fill a replay's page with it, so no views are built for such entries."""
    return entry.patch is not None and all(op["path"] == "/version" for op in decode(entry.patch))


def _replay_of(found: list[Moment], viewer: PastViewer, names: Names, following: int | None) -> Replay:
    def told(moment: Moment) -> list[Json]:
        table = moment.table
        return tell(
            moment.events,
            viewer.seat_at(table),
            version=table.version,
            names=names,
            chat=moment.chat,
            seated=moment.table.members,
        )

    first, *later = found
    seat = viewer.seat_at(first.table)
    views = Views(first.table, names, past=True, seats=[seat])
    state, steps = views.state_at(seat), []
    for moment in later:
        ops: list[bytes] = []
        if not _changes_nothing(moment.entry):
            before, was, seat = views, seat, viewer.seat_at(moment.table)
            views = Views(moment.table, names, past=True, before=before, seats=[seat])
            ops = views.shared_changes(before) + views.your_changes(before, was, seat)
        steps.append(Step(moment.table.version, [decode(op) for op in ops], told(moment)))
    return Replay(first.table.version, state, told(first), steps, following)
