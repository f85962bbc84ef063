"""The queries behind `ludi tables`, which find and delete tables without loading any."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, and_, delete, select, true

from app.accounts.models import PlayerRow
from app.accounts.people import ANONYMOUS
from app.db.one_off import require_present_schema
from app.tables.journal.models import SeatRow, TableRow
from app.tables.model.table import Status

TABLES_AT_ONCE = 20
"""How many to delete in one transaction, so that SQLite's other writers never wait long."""


@dataclass(frozen=True)
class Selection:
    """Every part that is given has to hold."""

    codes: Sequence[str] = ()
    statuses: Sequence[str] = ()
    game: str | None = None
    idle_since: int | None = None
    """Milliseconds since 1970."""

    def condition(self) -> ColumnElement[bool]:
        parts: list[ColumnElement[bool]] = []
        if self.codes:
            parts.append(TableRow.code.in_(self.codes))
        if self.statuses:
            parts.append(TableRow.status.in_(self.statuses))
        if self.game:
            parts.append(TableRow.game == self.game)
        if self.idle_since is not None:
            parts.append(TableRow.active_at <= self.idle_since)
        return and_(true(), *parts)


class Overview(Struct):
    code: str
    game: str
    status: Status
    version: int
    active_at: datetime
    players: list[str]


def find(connection: Connection, selection: Selection) -> list[Overview]:
    """Newest activity first."""
    require_present_schema(connection)
    seats = select(SeatRow, PlayerRow.name).outerjoin(PlayerRow).join(TableRow).order_by(SeatRow.seat)
    names = defaultdict(list)
    for seat in connection.execute(seats.where(selection.condition())):
        names[seat.table_code].append(seat.name or seat.label or ANONYMOUS)
    tables = select(TableRow).where(selection.condition()).order_by(TableRow.active_at.desc(), TableRow.code)
    return [
        Overview(
            row.code,
            row.game,
            row.status,
            row.version,
            datetime.fromtimestamp(row.active_at // 1000, UTC),
            names[row.code],
        )
        for row in connection.execute(tables)
    ]


def remove(connection: Connection, codes: Sequence[str], selection: Selection) -> int:
    """Deletes those that the selection still fits, with all their rows, and says how many."""
    assert codes, "no codes would select every table"
    removed = connection.execute(delete(TableRow).where(replace(selection, codes=codes).condition())).rowcount
    connection.commit()
    return removed
