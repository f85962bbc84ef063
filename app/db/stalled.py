"""Ends the PostgreSQL sessions of a server that has stalled while others wait for its locks.

A process that is suspended or cut off keeps its open transaction. PostgreSQL's own timeout for that does not
run in the middle of a statement's messages, and cannot tell whether anybody is waiting.
"""

import logging
from contextlib import suppress

from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine

from app.db.errors import BROKEN_CONNECTION

log = logging.getLogger(__name__)

_LOCK_CLASS = int.from_bytes(b"ludi")

# A listener that reads no notifications is ended too. It blocks nobody at first, but their queue fills up.
_END_STALLED = text(f"""
    WITH sessions AS MATERIALIZED (
        SELECT * FROM pg_stat_activity WHERE datname = current_database()
    ), harmful AS MATERIALIZED (
        SELECT pid, state_change FROM sessions
        WHERE usename = current_user AND wait_event_type = 'Client' AND (
            pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM sessions WHERE wait_event_type = 'Lock')
            OR (state = 'idle' AND wait_event = 'ClientWrite')
        )
    )
    SELECT pid, pg_terminate_backend(pid) FROM harmful
    WHERE EXISTS (
        SELECT FROM pg_locks AS mark
        WHERE mark.pid = harmful.pid AND locktype = 'advisory' AND classid = {_LOCK_CLASS} AND objsubid = 2
            AND state_change < clock_timestamp() - objid::int * interval '1 second'
    )
""")


def stall_timeout_sql(seconds: int) -> str:
    """SQL that lets other nodes end this session after so long a stall. Other sessions are never ended."""
    return f"SELECT pg_advisory_lock_shared({_LOCK_CLASS}, {seconds})"


async def end_stalled_sessions(engine: AsyncEngine) -> None:
    # An outage is logged by the requests that it affects.
    with suppress(SQLAlchemyError, *BROKEN_CONNECTION):
        async with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            for session in await connection.scalars(_END_STALLED):
                log.warning("A stalled server held up others. Its database session %s is ended", session)
