"""What requests and frames cost the server.

The times were measured on the machine of docs/performance.md. They are fixed, so that the limits are the same
on a slow one. Only replays, exports and imports, whose cost depends on the game, are timed as they run.
"""

from typing import NamedTuple

from msgspec.json import encode

from app.tables.journal.saving import SNAPSHOT_EVERY
from app.tables.model.table import Table


class Cost(NamedTuple):
    milliseconds: float
    """Of processor time."""
    stored: float = 0
    """Bytes."""
    sent: float = 0
    """Bytes."""


_ROW = 400
"""Bytes of a journal entry or a receipt, with its indexes and without what the command holds."""

REQUEST = Cost(2)
"""An HTTP request that has no price of its own."""
CHANGE = Cost(3, _ROW)
"""One that writes a row: a sign-in, a link, a subscription."""
LIST = Cost(5)
HISTORY = Cost(8)
DELETION = Cost(100)
TABLE_REQUEST = Cost(4)
LOG_PAGE = Cost(8)
LOADING = Cost(10)
"""Extra, for a table that is not in memory."""
MISS = Cost(100)
"""Extra, for a code that names no table."""
NEW_TABLE = Cost(12, 2 * _ROW)
PAST = Cost(10)
"""Reading the journal for a past state, a replay's page or a record."""
IMPORT = Cost(500, _ROW)
SOCKET = Cost(6)
COMMAND = Cost(3, _ROW)


def of_a_frame(size: int) -> Cost:
    """Reading it."""
    return Cost(0.1 + size / 20_000)


def of_frames_sent(frames: list[str]) -> Cost:
    return Cost(0.05 * len(frames), sent=sum(len(frame.encode()) for frame in frames))


def of_a_response(size: int) -> Cost:
    """`size` is that after compression, which is what takes the time."""
    return Cost(size / 10_000, sent=size)


def of_a_snapshot(table: Table) -> Cost:
    return Cost(0.5, sent=_size_of(table))


def of_founding(table: Table) -> Cost:
    """A table's first entry holds its components."""
    return Cost(0, _size_of(table))


def of_a_rename(tables: int) -> Cost:
    """It is a command at each of the player's unfinished tables."""
    return Cost(COMMAND.milliseconds * (1 + tables), _ROW * (1 + tables))


def of_an_entry(size: int, before: Table, after: Table) -> Cost:
    """What an accepted command of `size` bytes stores besides its row: an estimate, which needs no diff."""
    stored = 2 * size
    if after.play_text is not before.play_text:
        stored += len(after.play_text) // 16
    if after.components is not before.components:
        stored += _size_of(after)
    if after.version // SNAPSHOT_EVERY > before.version // SNAPSHOT_EVERY:
        stored += _size_of(after)
    return Cost(0, stored)


def _size_of(table: Table) -> int:
    return len(encode(table.components)) + len(table.play_text)
