"""The queries for reviews and drafts. A node leases a draft for seconds, so that only one works on it."""

import secrets
from collections.abc import Collection
from typing import NamedTuple, cast

import msgspec
from sqlalchemy import ColumnElement, and_, case, delete, select, update
from sqlalchemy.exc import IntegrityError

from app.db.database import Database
from app.reviews.draft import Draft
from app.reviews.format import EDITION, Review, ReviewReport, ReviewStatus
from app.reviews.models import ReviewRow
from app.tables.model.codes import no_such_table
from app.tables.model.pace import SECOND

LEASE = 10 * SECOND


class Found(NamedTuple):
    report: ReviewReport
    is_orphaned: bool
    """Its status is `running`, but its node has stopped or died."""


class StoredReviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)

    async def find(self, code: str) -> Found:
        if_done = case((ReviewRow.status == "done", ReviewRow.data))
        query = select(ReviewRow.status, ReviewRow.percent, if_done, self._is_expired())
        async with self._database.read() as connection:
            row = (await connection.execute(query.where(_rows_of([code])))).first()
        if row is None:
            return Found(ReviewReport("none"), is_orphaned=False)
        status, percent, data, is_expired = row
        review = msgspec.json.decode(data, type=Review) if data else None
        report = ReviewReport(cast(ReviewStatus, status), percent, review)
        return Found(report, status == "running" and is_expired)

    async def claim(self, code: str) -> Draft | None:
        """Takes the lease, and returns the draft. None if the review is done, or another node has it."""
        lease = {"status": "running", "holder": self._holder, "held_until": self._database.time() + LEASE}
        claiming = (
            self._database.insert(ReviewRow)
            .values(table_code=code, edition=EDITION, percent=0, data=_json(Draft()), **lease)
            .on_conflict_do_update(
                index_elements=[ReviewRow.table_code, ReviewRow.edition],
                set_=lease,
                where=and_(ReviewRow.status != "done", self._is_expired()),
            )
            .returning(ReviewRow.data)
        )
        outdated = delete(ReviewRow).where(ReviewRow.table_code == code, ReviewRow.edition < EDITION)
        try:
            async with self._database.write() as connection:
                await connection.execute(outdated)
                data = await connection.scalar(claiming)
        except IntegrityError:
            raise no_such_table() from None
        return msgspec.json.decode(data, type=Draft) if data else None

    async def renew(self, codes: Collection[str]) -> None:
        await self._update(codes, held_until=self._database.time() + LEASE)

    async def save(self, code: str, draft: Draft, percent: int) -> bool:
        """Stores the draft. False if another node has taken the lease, or the table was deleted."""
        return await self._update([code], data=_json(draft), percent=percent)

    async def release(self, code: str, status: ReviewStatus) -> None:
        await self._update([code], status=status, holder="", held_until=0)

    async def complete(self, code: str, review: Review) -> None:
        await self._update([code], status="done", data=_json(review), percent=100, holder="")

    async def discard(self, code: str) -> None:
        """Deletes a review because the moves that it quotes have changed. The next request redoes it."""
        async with self._database.statement() as connection:
            await connection.execute(delete(ReviewRow).where(ReviewRow.table_code == code))

    async def _update(self, codes: Collection[str], **values: object) -> bool:
        query = update(ReviewRow).where(_rows_of(codes), ReviewRow.holder == self._holder).values(**values)
        async with self._database.statement() as connection:
            return (await connection.execute(query)).rowcount > 0

    def _is_expired(self) -> ColumnElement[bool]:
        return ReviewRow.held_until < self._database.time()


def _rows_of(codes: Collection[str]) -> ColumnElement[bool]:
    return and_(ReviewRow.table_code.in_(codes), ReviewRow.edition == EDITION)


def _json(value: Draft | Review) -> str:
    return msgspec.json.encode(value).decode()
