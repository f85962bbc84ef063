"""The messages on a table's socket, apart from commands."""

from typing import Any, TypeAlias

from app.accounts.people import Person
from app.engine import Tagged
from app.http.frames import Refused
from app.tables.model.diff import Operation
from app.tables.model.pace import Time
from app.tables.views.state import State


class Ping(Tagged, frozen=True, forbid_unknown_fields=False):
    looking: bool = False
    """A person is looking at the table, and needs no notification of what it shows."""


class Snapshot(Tagged, frozen=True):
    version: int
    state: State
    now: Time
    """The server's clock, on which deadlines are given."""
    busy: bool = False
    """Many are connecting at once, so requests that can wait should."""


class Patch(Tagged, frozen=True):
    version: int
    ops: list[Operation]
    events: list[dict[str, Any]]


class Ack(Tagged, frozen=True):
    id: str
    version: int


class Presence(Tagged, frozen=True):
    players: list[Person]
    """Everyone connected who has a name, seated or not."""
    guests: int


class Pong(Tagged, frozen=True):
    version: int
    now: Time


TableMessage: TypeAlias = Snapshot | Patch | Ack | Refused | Presence | Pong


def patch_frame(version: int, ops: list[bytes], events: bytes) -> str:
    """A `Patch` from parts that are JSON text already."""
    return (
        b'{"type":"patch","version":%d,"ops":[%b],"events":%b}' % (version, b",".join(ops), events)
    ).decode()
