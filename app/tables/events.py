"""What the log says about the table itself. Games add events of their own."""

from collections.abc import Iterable
from typing import Any, TypeAlias, get_args

from msgspec import Struct

from app.engine import Json, Level, Seat, Tagged
from app.tables.table import Names, PlayerId


class Personal(Tagged, frozen=True):
    """An event about a person. It is sent with their present `name` added."""

    player: PlayerId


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


class Muted(Tagged, frozen=True):
    player: PlayerId | None


class Unmuted(Tagged, frozen=True):
    player: PlayerId | None


class BotAdded(Tagged, frozen=True):
    name: str
    level: Level


class BotRemoved(Tagged, frozen=True):
    name: str


class Configured(Tagged, frozen=True):
    options: dict[str, Any]
    listed: bool
    max_seats: int


class Started(Tagged, frozen=True):
    pass


class Finished(Tagged, frozen=True):
    winners: list[Seat]


class Abandoned(Tagged, frozen=True):
    pass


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
    | Muted
    | Unmuted
    | BotAdded
    | BotRemoved
    | Configured
    | Started
    | Finished
    | Abandoned
)
TABLE_EVENT_TYPES = frozenset(event.__struct_config__.tag for event in get_args(TableEvent))


class Recorded(Struct, frozen=True, array_like=True):
    """An event as the journal keeps it."""

    event: dict[str, Json]
    seats: tuple[Seat, ...] | None


def people_in(events: Iterable[Recorded]) -> set[PlayerId]:
    return {player for recorded in events if (player := recorded.event.get("player"))}


def tell(
    events: Iterable[Recorded], seat: Seat | None, *, version: int, names: Names, chat: str | None
) -> list[Json]:
    """One version's events as a seat may see them, with the names and text that the journal leaves out."""
    told = []
    for recorded in events:
        if recorded.seats is None or seat in recorded.seats:
            event = {**recorded.event, "version": version}
            if player := event.get("player"):
                event["name"] = names[player]
            if event["type"] == "chat":
                event["text"] = chat
            told.append(event)
    return told
