"""What Web Push, e-mail and webhooks each provide, so that one queue serves all three."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import NamedTuple, Protocol, TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.people import PlayerId
from app.notifications.wording import Message

SECONDS_TO_ANSWER = 10


class Failure(Exception):
    """A service has not taken a message. The cause holds nothing of the address."""

    def __init__(self, cause: str, *, may_pass: bool, is_gone: bool = False, wait: float = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.may_pass = may_pass
        self.is_gone = is_gone
        """The service no longer knows the address."""
        self.wait = wait
        """The seconds for which it has asked to be left alone."""


class Recipient(NamedTuple):
    player: PlayerId | None
    """None for a club."""
    channel: str
    address: str
    service: str


Wording: TypeAlias = Callable[[str], Message]
"""Gives a message in a language."""
Sending: TypeAlias = Callable[[], Awaitable[None]]
"""It uses the network and not the database, so it can be cancelled. Raises `Failure`."""


class Channel(Protocol):
    name: str

    async def recipients(
        self, connection: AsyncConnection, players: Collection[PlayerId]
    ) -> Iterable[Recipient]: ...

    async def prepare(self, recipient: Recipient, wording: Wording) -> Sending | None:
        """None if the address is no longer in use."""

    async def note(self, recipient: Recipient, failure: Failure | None) -> None:
        """Takes note of how an attempt has ended."""
