"""What requests and frames cost the server.

The times were measured on the machine of docs/performance.md. They are fixed, so that the limits are the same
on a slow one. Only replays, exports and imports, whose cost depends on the game, are timed as they run.
"""

from typing import NamedTuple


class Cost(NamedTuple):
    milliseconds: float
    """Processor time."""
    stored: float = 0
    """Bytes."""
    sent: float = 0
    """Bytes."""


ROW = 400
"""Bytes of a journal entry or a receipt, with its indexes and without what the command holds."""

REQUEST = Cost(2)
"""An HTTP request that has no cost of its own."""
CHANGE = Cost(3, ROW)
"""A request that writes a row: a sign-in, a link, a subscription."""
UNKNOWN_CODE = Cost(100)
"""Added when a code names no table."""
SOCKET = Cost(6)
PASSWORD_HASH = Cost(150)


def of_a_frame(size: int) -> Cost:
    """The cost of reading a received frame."""
    return Cost(0.1 + size / 20_000)


def of_a_frame_sent(frame: str) -> Cost:
    return Cost(0.05, sent=len(frame.encode()))


def of_a_response(size: int) -> Cost:
    """The cost of sending an answer. `size` is after compression, which is what takes the time."""
    return Cost(size / 10_000, sent=size)
