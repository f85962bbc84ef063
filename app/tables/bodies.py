"""The bodies of HTTP requests and answers."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from app.bots.coach import Hint
from app.components.files import STANDARD
from app.engine import Level
from app.notifications.subscriptions import Language
from app.refusal import Problem
from app.tables.model.commands import Entropy, SeatNumber, SetName
from app.tables.model.pace import NoClock, Pace, Time
from app.tables.model.table import PlayerId
from app.tables.views.state import State


class Request(Struct, forbid_unknown_fields=True):
    pass


class ChosenName(Request):
    name: str


class NewPlayer(Struct):
    id: PlayerId
    name: str
    token: str


class PersonalLink(Struct):
    url: str
    token: str


class Devices(Struct):
    link: bool
    """Whether a personal link is in force."""
    others: int
    """How many other devices are signed in."""


class LinkToken(Request):
    token: Annotated[str, Meta(max_length=200)]


class PushKey(Struct):
    key: str | None
    """The `applicationServerKey` in base64url, or null if the host has turned notifications off."""


class SubscriptionKeys(Request):
    p256dh: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]
    auth: Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_=-]+$")]


class NewSubscription(Request):
    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: SubscriptionKeys
    language: Language = "en"


class ServerInfo(Struct):
    version: str
    public_url: str | None
    push: bool
    """Whether it sends notifications."""
    admitted: bool
    """False while the caller lacks this server's passphrase."""


class Passphrase(Request):
    passphrase: str


class Ticket(Struct):
    ticket: str
    """For the header `Ludi-Ticket`."""


class ComponentSetInfo(Struct):
    name: str


class GameInfo(Struct):
    id: str
    title: str
    min_seats: int
    max_seats: int
    options: dict[str, Any]
    """A JSON Schema in which every option has a default."""
    bots: list[Level]
    component_sets: list[ComponentSetInfo]
    """The standard set, and then the host's own."""


class NewTable(Request):
    game: str
    options: dict[str, Any] | None = None
    component_set: SetName = STANDARD
    listed: bool = False
    max_seats: SeatNumber | None = None
    pace: Pace = NoClock()
    hints: bool | None = None
    """By default, they are on if one person plays only bots."""
    entropy: Entropy | None = None


class NewRematch(Request):
    entropy: Entropy | None = None


class VersionedState(Struct):
    version: int
    state: State


class Waiting(Struct):
    now: Time
    """The server's clock."""
    grace_ends: list[Time | None]
    """By seat, for those who are waited for and not yet gone."""


class FoundTable(Struct):
    code: str


class EventPage(Struct):
    events: list[dict[str, Any]]
    next: str | None


class PreviewRequest(Request):
    action: dict[str, Any]


class Preview(Struct):
    version: int
    preview: Any


class VersionedHint(Struct):
    version: int
    hint: Hint


class Health(Struct):
    status: str


class ErrorAnswer(Struct):
    error: Problem
