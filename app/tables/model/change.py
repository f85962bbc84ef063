"""The outcome of an accepted command: the table's next version, with its events and draws."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from app.engine import Draw, Tagged, plain
from app.tables.model.events import Recorded
from app.tables.model.table import Table


class Change(Struct, frozen=True):
    table: Table
    events: Sequence[Recorded]
    draws: Sequence[Draw] = ()
    revealed: bool = False
    chat: str | None = None
    deleted_lines: Sequence[int] = ()
    """The versions whose chat is deleted."""

    @classmethod
    def to(cls, table: Table, *events: Tagged, chat: str | None = None) -> Self:
        """A change with no chance in it, and events for all to see."""
        return cls(table, [Recorded(plain(event), None) for event in events], chat=chat)

    def then(self, following: "Change | None") -> "Change":
        """This change and one made to its table, as a single version."""
        if following is None:
            return self
        return Change(
            following.table,
            [*self.events, *following.events],
            [*self.draws, *following.draws],
            self.revealed or following.revealed,
            self.chat or following.chat,
            [*self.deleted_lines, *following.deleted_lines],
        )
