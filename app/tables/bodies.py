"""The bodies of the tables' requests and answers."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from app.bots.coach import Hint
from app.components.files import STANDARD
from app.engine import Level
from app.http.bodies import RequestBody
from app.tables.model.commands import Entropy, SeatNumber, SetName, Title
from app.tables.model.pace import NoClock, Pace, Time
from app.tables.views.state import State


class NewTable(RequestBody):
    game: str
    options: dict[str, Any] | None = None
    component_set: SetName = STANDARD
    listed: bool = False
    max_seats: SeatNumber | None = None
    pace: Pace = NoClock()
    hints: bool | None = None
    """By default, they are on if one person plays only bots."""
    title: Title | None = None
    club: Annotated[str, Meta(pattern="^[0-9a-f]{16}$")] | None = None
    entropy: Entropy | None = None
    bots: Annotated[tuple[Level, ...], Meta(max_length=8)] = ()
    """If there are any, the game starts at once against them."""


class NewRematch(RequestBody):
    game: str | None = None
    """By default, the same."""
    entropy: Entropy | None = None


class VersionedState(Struct):
    version: int
    state: State


class Waiting(Struct):
    now: Time
    """The server's clock."""
    grace_ends: list[Time | None]
    """By seat, for those who are waited for and not yet gone."""


class WaitingTables(Struct):
    tables: list[str]


class FoundTable(Struct):
    code: str


class EventPage(Struct):
    events: list[dict[str, Any]]
    next: str | None


class PreviewRequest(RequestBody):
    action: dict[str, Any]


class Preview(Struct):
    version: int
    preview: Any


class VersionedHint(Struct):
    version: int
    hint: Hint
