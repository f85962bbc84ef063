"""The clock that deadlines are set by. It runs only while a server does, and all nodes share it."""

import time

from sqlalchemy import select, update

from app.db.database import Database
from app.db.models import ClockRow

_SECOND = 1000
MOST_PAST_UPDATE = 6 * _SECOND
"""How long the clock runs on after its row was last updated. An outage costs a player at most this."""
_UPDATE_EVERY = 2 * _SECOND


class Clock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reading = 0
        self._updated_at = time.monotonic()

    def now(self) -> int:
        """The clock's reading, in milliseconds."""
        return self._reading + min(round((time.monotonic() - self._updated_at) * _SECOND), MOST_PAST_UPDATE)

    async def sync(self) -> None:
        """Reads the clock's row, and updates it if no node has done so lately."""
        query = select(ClockRow.reading, ClockRow.updated_at, self._database.time())
        async with self._database.read() as connection:
            reading, updated, now = (await connection.execute(query)).one()
        asked_at, passed = time.monotonic(), now - updated
        # After a failed write, a node updates the row anyway, to find out whether writes work again.
        if self._database.is_down or not 0 <= passed < _UPDATE_EVERY:
            counted = max(0, min(passed, MOST_PAST_UPDATE))
            # One statement that skips a locked row, so a stalled node neither keeps the lock nor blocks us.
            row = select(ClockRow.id).where(ClockRow.updated_at == updated).with_for_update(skip_locked=True)
            advance = update(ClockRow).values(reading=ClockRow.reading + counted, updated_at=now)
            async with self._database.statement() as connection:
                if (await connection.execute(advance.where(ClockRow.id.in_(row)))).rowcount:
                    reading, passed = reading + counted, 0
        self._reading, self._updated_at = reading, asked_at - max(0, passed) / _SECOND
