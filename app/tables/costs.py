"""What work at a table costs the server, for the limits. The times are measured as those of any request."""

from msgspec.json import encode

from app.http.limits.costs import ROW, Cost
from app.tables.journal.saving import SNAPSHOT_EVERY
from app.tables.model.table import Table

LIST = Cost(5)
HISTORY = Cost(8)
TABLE_REQUEST = Cost(4)
LOG_PAGE = Cost(8)
LOADING = Cost(10)
"""Extra, for a table that is not in memory."""
NEW_TABLE = Cost(12, 2 * ROW)
PAST = Cost(10)
"""Reading the journal for a past state, a replay's page or a record."""
COMMAND = Cost(3, ROW)


def of_a_snapshot(table: Table) -> Cost:
    return Cost(0.5, sent=_size_of(table))


def of_creating(table: Table) -> Cost:
    """A table's first entry holds its components."""
    return Cost(0, _size_of(table))


def of_a_rename(tables: int) -> Cost:
    """A rename is a command at each of the player's unfinished tables."""
    return Cost(COMMAND.milliseconds * (1 + tables), ROW * (1 + tables))


def of_a_plan(orders: int, size: int) -> Cost:
    """Each order is tried in a position of its own, now and whenever the table changes."""
    return Cost(PAST.milliseconds + 2 * orders, size)


def of_an_entry(size: int, before: Table, after: Table) -> Cost:
    """What an accepted command of `size` bytes stores besides its row: an estimate, which needs no diff."""
    stored = 2 * size
    if after.match.position is not before.match.position:
        stored += len(after.match.state_text) // 16
    if after.components is not before.components:
        stored += _size_of(after)
    if after.version // SNAPSHOT_EVERY > before.version // SNAPSHOT_EVERY:
        stored += _size_of(after)
    return Cost(0, stored)


def _size_of(table: Table) -> int:
    return len(encode(table.components)) + len(table.match.state_text)
