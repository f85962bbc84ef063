"""The bodies of the answers that describe the server."""

from typing import Any

from msgspec import Struct

from app.admin.notice import ServerNotice
from app.engine import Level


class ServerInfo(Struct):
    version: str
    public_url: str | None
    push: bool
    """Whether it sends notifications by Web Push."""
    mail: bool
    webhook_hosts: list[str]
    admitted: bool
    """False while the caller lacks this server's passphrase."""
    notice: ServerNotice | None
    """What the admins have put up for everyone."""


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
    """The weakest first."""
    bot_ratings: list[int]
    component_sets: list[ComponentSetInfo]
    """The standard set, and then the host's own."""


class Health(Struct):
    status: str
