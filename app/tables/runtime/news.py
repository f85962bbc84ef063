"""How other features hear of what happens at tables, without the tables knowing of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.accounts.people import PlayerId
from app.tables.model.commands import Act, BotAct
from app.tables.model.events import Recorded
from app.tables.model.pace import Time
from app.tables.model.table import Table


class Move(NamedTuple):
    """All that it takes to judge a move again, besides the table."""

    sender: PlayerId | None
    command: Act | BotAct
    now: Time


class News(NamedTuple):
    """A version that this node has committed. No other node is given it, so what follows happens once."""

    before: Table | None
    """None for a new table."""
    after: Table
    events: Sequence[Recorded] = ()
    move: Move | None = None
    """If the version is one, and this node has judged it."""


class Sighting(NamedTuple):
    """A player is looking at a table, and has seen it up to this version."""

    player: PlayerId
    code: str
    version: int


class Listeners:
    """Listeners run on the path of a move, so they must be quick and must not fail."""

    def __init__(self) -> None:
        self.on_commit: list[Callable[[News], None]] = []
        self.on_seen: list[Callable[[Sighting], None]] = []

    def tell(self, news: News) -> None:
        for listener in self.on_commit:
            listener(news)

    def tell_seen(self, sighting: Sighting) -> None:
        for listener in self.on_seen:
            listener(sighting)
