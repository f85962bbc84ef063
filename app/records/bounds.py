"""Limits on the size of a record and of its parts.

Whoever writes a record can claim another rules version, and then the rules cannot say whether its states,
events and result are real. So these bounds hold for every record, and none of them depends on the rules.
"""

from collections import deque

from msgspec.json import encode
from msgspec.structs import replace

from app.records.errors import too_demanding
from app.refusal import Refusal
from app.tables.journal.saving import SNAPSHOT_EVERY, Entry
from app.tables.model.table import Table
from app.tables.views.state import Views

MOST_STEPS = 20_000
MOST_CATEGORIES = 20
LONGEST_CATEGORY = 40
# In bytes of JSON.
LARGEST_RECORD = 16 * 1024 * 1024
LARGEST_VERSION = 128 * 1024
"""Applies separately to a version's entry, its game state, and each seat's view without the components."""
LARGEST_PAGE_OF_ENTRIES = 1024 * 1024
LARGEST_PAGE_OF_STATES = 3 * 1024 * 1024
LARGEST_JOURNAL = 64 * 1024 * 1024


def check_length(steps: int) -> None:
    if steps > MOST_STEPS:
        message = f"A record can have up to {MOST_STEPS:,} steps, and this one has {steps:,}."
        raise Refusal("too_large", message, "record_too_long", most=MOST_STEPS)


class SizeCheck:
    """Checks the sizes of an imported table, version by version. A page is one request of a replay."""

    def __init__(self) -> None:
        self._journal = 0
        self._entries: deque[int] = deque(maxlen=SNAPSHOT_EVERY)
        self._states: deque[int] = deque(maxlen=SNAPSHOT_EVERY)

    def add(self, entry: Entry, table: Table, views: Views) -> None:
        seats = range(len(table.seats))
        shared = len(encode(views.shared | {"components": None}))
        self._states.append(
            max(len(table.match.state_text), *(shared + len(encode(views.you(s))) for s in seats))
        )
        self._entries.append(len(encode(replace(entry, snapshot=None))))
        self._journal += self._entries[-1] + len(encode(entry.snapshot))
        if (
            max(self._entries[-1], self._states[-1]) > LARGEST_VERSION
            or sum(self._entries) > LARGEST_PAGE_OF_ENTRIES
            or sum(self._states) > LARGEST_PAGE_OF_STATES
            or self._journal > LARGEST_JOURNAL
        ):
            raise too_demanding()
