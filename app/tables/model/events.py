"""The events in a table's log, and how they are told to a viewer. Games add events of their own."""

from collections.abc import Collection, Iterable
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from app.accounts.people import ANONYMOUS, Names, PlayerId
from app.engine import Json, Level, Seat, Tagged
from app.tables.model.pace import Pace
from app.tables.model.table import Question


class Personal(Tagged, frozen=True):
    """An event about a person. It is sent with their present `name`, and no `player` if deleted."""

    player: PlayerId | None


class Created(Personal, frozen=True):
    pass


class Joined(Personal, frozen=True):
    pass


class Left(Personal, frozen=True):
    pass


class Removed(Personal, frozen=True):
    pass


class Readmitted(Personal, frozen=True):
    pass


class HostChanged(Personal, frozen=True):
    pass


class Renamed(Personal, frozen=True):
    pass


class Rematch(Personal, frozen=True):
    code: str


class Said(Personal, frozen=True, tag="chat"):
    """It is sent with its `text` added."""

    spectator: bool
    """The sender had no seat."""
    at: int | None
    """Milliseconds since 1970. Release 0.1.0 did not note it."""


class ChatDeleted(Tagged, frozen=True):
    lines: list[int]
    """The versions of their events."""
    by: Literal["host", "admin"]


class Muted(Tagged, frozen=True):
    player: PlayerId | None


class Unmuted(Tagged, frozen=True):
    player: PlayerId | None


class HintsGiven(Tagged, frozen=True):
    seat: Seat
    on: bool


class BotAdded(Tagged, frozen=True):
    name: str
    level: Level


class BotRemoved(Tagged, frozen=True):
    name: str


class Configured(Tagged, frozen=True):
    options: dict[str, Any]
    listed: bool
    max_seats: int
    pace: Pace
    hints: bool | None
    component_set: str


class Started(Tagged, frozen=True):
    pass


class Paused(Personal, frozen=True):
    pass


class Resumed(Personal, frozen=True):
    pass


class TimedOut(Tagged, frozen=True):
    """The events that follow are those of the move that a bot made instead."""

    seat: Seat


class Nudged(Personal, frozen=True):
    """`player` has nudged the one in `seat`."""

    seat: Seat


class SeatGone(Personal, frozen=True):
    """The seat's grace is over, and the others may vote on it."""

    seat: Seat


class SeatLent(Personal, frozen=True):
    seat: Seat
    level: Level


class StandInSeated(Personal, frozen=True):
    """A bot plays for this person, who did not ask for it."""

    seat: Seat


class SeatLinkIssued(Personal, frozen=True):
    seat: Seat


class SeatTaken(Personal, frozen=True):
    seat: Seat


class SeatReclaimed(Personal, frozen=True):
    seat: Seat


class Resigned(Personal, frozen=True):
    seat: Seat


class VoteCalled(Personal, frozen=True):
    question: Question
    seat: Seat | None


class VoteFailed(Tagged, frozen=True):
    player: PlayerId | None
    """Who declined or withdrew it."""
    question: Question
    seat: Seat | None
    why: Literal["declined", "withdrawn", "lapsed"]


class TookBack(Personal, frozen=True):
    seat: Seat
    move: int
    """The version of the move. It is undone, with every move after it."""


class Finished(Tagged, frozen=True):
    winners: list[Seat]


class Abandoned(Tagged, frozen=True):
    pass


class TableClosed(Tagged, frozen=True):
    """The server's admin or the season's organiser ends the table. `abandoned` follows."""

    by: Literal["admin", "organiser"]


TableEvent: TypeAlias = (
    Created
    | Joined
    | Left
    | Removed
    | Readmitted
    | HostChanged
    | Renamed
    | Rematch
    | Said
    | ChatDeleted
    | Muted
    | Unmuted
    | HintsGiven
    | BotAdded
    | BotRemoved
    | Configured
    | Started
    | Paused
    | Resumed
    | TimedOut
    | Nudged
    | SeatGone
    | SeatLent
    | StandInSeated
    | SeatLinkIssued
    | SeatTaken
    | SeatReclaimed
    | Resigned
    | VoteCalled
    | VoteFailed
    | TookBack
    | Finished
    | Abandoned
    | TableClosed
)
TABLE_EVENT_TYPES = frozenset(event.__struct_config__.tag for event in get_args(TableEvent))


class Recorded(Struct, frozen=True, array_like=True):
    """An event as the journal keeps it."""

    event: dict[str, Json]
    seats: tuple[Seat, ...] | None


def people_in(events: Iterable[Recorded]) -> set[PlayerId]:
    return {player for recorded in events if (player := recorded.event.get("player"))}


def tell(
    events: Iterable[Recorded],
    seat: Seat | None,
    *,
    version: int,
    names: Names,
    chat: str | None,
    seated: Collection[PlayerId] = (),
) -> list[Json]:
    """One version's events as a seat may see them, with the names and text that the journal leaves out."""
    told = []
    for recorded in events:
        if recorded.seats is None or seat in recorded.seats:
            event = {**recorded.event, "version": version}
            if player := event.get("player"):
                event["name"] = names.get(player, ANONYMOUS)
                if player not in names:
                    event["player"] = None
            if event["type"] == "chat":
                if chat is None or event["player"] is None:
                    continue  # It was erased.
                event["text"] = chat
                if event["spectator"] is None:  # Table schema 3 did not note it.
                    event["spectator"] = player not in seated
            told.append(event)
    return told
