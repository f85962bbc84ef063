"""Reviews finished games in the pool, in short jobs that let bots and hints go first."""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.bots.budget import Budget
from app.bots.pool import Pool, PoolUnavailable
from app.refusal import Refusal
from app.reviews.draft import Draft
from app.reviews.format import ReviewReport
from app.reviews.reviewer import Reviewer
from app.reviews.storage import StoredReviews
from app.settings import Settings
from app.tables.journal.history import History
from app.tables.journal.past import reading_saved
from app.tables.journal.saving import SNAPSHOT_EVERY, Entry
from app.tables.model.table import Table
from app.tasks import Shutdown, Tasks, attempt

log = logging.getLogger(__name__)

REVIEWS_AT_ONCE = 2
MOST_QUEUED = 100
SECONDS_FOR_A_REVIEW = 600.0
"""The most worker time at the default effort. An imported game can be far longer than any real one."""
_DEFAULT_THINK = Settings.model_fields["bot_think"].default
_SECONDS_FOR_A_JOB = 0.1
_SECONDS_FOR_AN_ADVANCE = 3
"""A job overruns to finish a call of `Reviewer.advance`, which is cut off only after this long."""
_SECONDS_BETWEEN_SAVES = 0.5
_SECONDS_BETWEEN_RENEWALS = 3
_TRIES = 3


class Reviews:
    def __init__(
        self, stored: StoredReviews, history: History, pool: Pool, shutdown: Shutdown, *, think: float
    ) -> None:
        self._stored = stored
        self._history = history
        self._pool = pool
        self._shutdown = shutdown
        self._effort = think / _DEFAULT_THINK
        self._slots = asyncio.Semaphore(REVIEWS_AT_ONCE)
        self._queued: set[str] = set()
        self._tasks = Tasks()

    async def report(self, table: Table) -> ReviewReport:
        """The review's progress or result. Also resumes a review that a node has left unfinished."""
        if table.status != "finished":
            raise Refusal("forbidden", "Only a finished game can be reviewed.", "no_review_yet")
        report, is_orphaned = await self._stored.find(table.code)
        if is_orphaned and len(self._queued) < MOST_QUEUED:
            await self.start(table)
        return report

    async def start(self, table: Table) -> None:
        """Does nothing if the review is done, or under way on any node."""
        if table.code in self._queued:
            return
        if len(self._queued) >= MOST_QUEUED:
            message = "The server is busy with other reviews. Try again in 30 s."
            raise Refusal("rate_limited", message, "reviews_busy", seconds=30)
        self._queued.add(table.code)
        draft = None
        try:
            draft = await self._stored.claim(table.code)
        finally:
            if draft is None:
                self._queued.remove(table.code)
        if draft is not None:
            self._tasks.start(self._review(table, draft))

    async def run(self) -> None:
        """Renews the leases of this node's reviews, however long they wait for a worker."""
        while not self._shutdown.is_set():
            if self._queued:
                await attempt(self._stored.renew(list(self._queued)))
            await self._shutdown.pause(_SECONDS_BETWEEN_RENEWALS)
        await self._tasks.finish()

    async def _review(self, table: Table, draft: Draft) -> None:
        try:
            async with self._slots:
                await self._work_on(table, draft)
        except (PoolUnavailable, TimeoutError, Refusal) as error:
            if isinstance(error, Refusal) and error.problem.code == "unavailable":
                raise  # The lease expires, and the next request resumes the draft.
            log.warning("The review of table %s has failed: %r", table.code, error)
            await self._stored.release(table.code, "failed")
        finally:
            self._queued.remove(table.code)

    async def _work_on(self, table: Table, draft: Draft) -> None:
        stored, code = self._stored, table.code
        seconds_left, saved_at = SECONDS_FOR_A_REVIEW * max(1, self._effort), time.monotonic()
        entries: list[Entry] = []
        while (version := draft.next_version) is not None:
            if self._shutdown.is_set() or time.monotonic() > saved_at + _SECONDS_BETWEEN_SAVES:
                has_lease = await stored.save(code, draft, draft.percent(table.version))
                if self._shutdown.is_set() or not has_lease:
                    return await stored.release(code, "running")
                saved_at = time.monotonic()
            if seconds_left < 0:
                raise TimeoutError("it takes too long")
            if not entries or not entries[0].version <= version < entries[-1].version:
                entries = await self._entries_around(code, version)
            draft, seconds = await self._run_job(draft, entries)
            seconds_left -= seconds
        return await stored.complete(code, draft.review())

    async def _entries_around(self, code: str, version: int) -> list[Entry]:
        """The journal from the snapshot before a version to the snapshot after it."""
        following = version - version % SNAPSHOT_EVERY + SNAPSHOT_EVERY
        with reading_saved(code):
            return [entry for entry, _ in await self._history.span(code, version, following)]

    async def _run_job(self, draft: Draft, entries: Sequence[Entry]) -> "_JobResult":
        job = partial(_job, draft, entries, self._effort)
        for _ in range(_TRIES):
            try:
                return await self._pool.run(job, _SECONDS_FOR_AN_ADVANCE, can_wait=True)
            except PoolUnavailable:
                await self._shutdown.pause(1)
                if self._shutdown.is_set():
                    return _JobResult(draft, 0)
        raise PoolUnavailable


class _JobResult(NamedTuple):
    draft: Draft
    seconds: float


def _job(draft: Draft, entries: Sequence[Entry], effort: float, budget: Budget) -> _JobResult:
    began, reviewer = time.monotonic(), Reviewer(entries, effort)
    reviewer.advance(draft, budget)
    while reviewer.can_advance(draft) and time.monotonic() < began + _SECONDS_FOR_A_JOB:
        reviewer.advance(draft, budget)
    return _JobResult(draft, time.monotonic() - began)
