"""The clock that deadlines are set by. It runs only while a server does, and all nodes share it."""

import time

from sqlalchemy import select, update

from app.db.database import Database
from app.db.models import ClockRow

_SECOND = 1000
RUNS_FOR = 6 * _SECOND
"""How long the clock goes on without being wound, which is the most that an outage can cost a player."""
_WIND_AFTER = 2 * _SECOND


class Clock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reading = 0
        self._wound_at = time.monotonic()

    def now(self) -> int:
        """In milliseconds."""
        return self._reading + min(round((time.monotonic() - self._wound_at) * _SECOND), RUNS_FOR)

    async def sync(self) -> None:
        """Read the clock, and wind it if no node has lately."""
        query = select(ClockRow.reading, ClockRow.wound_at, self._database.time())
        async with self._database.read() as connection:
            reading, wound_at, now = (await connection.execute(query)).one()
        asked_at, passed = time.monotonic(), now - wound_at
        # A node whose last write failed has to find out for itself that they work again.
        if self._database.is_down or not 0 <= passed < _WIND_AFTER:
            ran = max(0, min(passed, RUNS_FOR))
            # One statement that waits for nobody, so that a stalled node can neither hold the row nor us.
            free = select(ClockRow.id).where(ClockRow.wound_at == wound_at).with_for_update(skip_locked=True)
            winding = update(ClockRow).values(reading=ClockRow.reading + ran, wound_at=now)
            async with self._database.statement() as connection:
                if (await connection.execute(winding.where(ClockRow.id.in_(free)))).rowcount:
                    reading, passed = reading + ran, 0
        self._reading, self._wound_at = reading, asked_at - max(0, passed) / _SECOND
