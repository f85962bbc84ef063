"""What goes over sockets, apart from commands."""

from typing import Any, Literal, TypeAlias

import msgspec

from app.engine import Tagged
from app.refusal import Code
from app.tables.model.diff import Operation
from app.tables.model.pace import Time
from app.tables.views.state import Person, State


class Ping(Tagged, frozen=True, forbid_unknown_fields=False):
    looking: bool = False
    """A person is looking at the table, and needs no notification of what it shows."""


class Sync(Tagged, frozen=True, forbid_unknown_fields=False):
    """Asks for a snapshot."""


class Snapshot(Tagged, frozen=True):
    version: int
    state: State
    now: Time
    """The server's clock, on which deadlines are given."""


class Patch(Tagged, frozen=True):
    version: int
    ops: list[Operation]
    events: list[dict[str, Any]]


class Ack(Tagged, frozen=True):
    id: str
    version: int


class Refused(Tagged, frozen=True, tag="error"):
    id: str | None
    code: Code
    message: str
    reason: str
    params: dict[str, str | int]


class Presence(Tagged, frozen=True):
    players: list[Person]
    """Everyone connected who has a name, seated or not."""
    guests: int


class Pong(Tagged, frozen=True):
    version: int
    now: Time


TableMessage: TypeAlias = Snapshot | Patch | Ack | Refused | Presence | Pong


ListName: TypeAlias = Literal["open", "mine"]


class ListsChanged(Tagged, frozen=True):
    """These lists of tables are worth fetching again."""

    lists: list[ListName]


class ListsPong(Tagged, frozen=True, tag="pong"):
    pass


ListsMessage: TypeAlias = ListsChanged | ListsPong


def frame(message: Tagged) -> str:
    return msgspec.json.encode(message).decode()


def patch_frame(version: int, ops: list[bytes], events: bytes) -> str:
    """A `Patch` from parts that are JSON text already."""
    return (
        b'{"type":"patch","version":%d,"ops":[%b],"events":%b}' % (version, b",".join(ops), events)
    ).decode()
