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

HELD_FOR = 10 * SECOND


class Found(NamedTuple):
    report: ReviewReport
    is_orphaned: bool
    """It counts as running, but its node has stopped or died."""


class StoredReviews:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)

    async def find(self, code: str) -> Found:
        if_done = case((ReviewRow.status == "done", ReviewRow.data))
        query = select(ReviewRow.status, ReviewRow.percent, if_done, self._is_free()).where(_of([code]))
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        if row is None:
            return Found(ReviewReport("none"), is_orphaned=False)
        status, percent, data, is_free = row
        review = msgspec.json.decode(data, type=Review) if data else None
        report = ReviewReport(cast(ReviewStatus, status), percent, review)
        return Found(report, status == "running" and is_free)

    async def claim(self, code: str) -> Draft | None:
        """The draft so far. None if the review is done, or another node is at it."""
        held = {"status": "running", "holder": self._holder, "held_until": self._database.time() + HELD_FOR}
        claiming = (
            self._database.insert(ReviewRow)
            .values(table_code=code, edition=EDITION, percent=0, data=_text(Draft()), **held)
            .on_conflict_do_update(
                index_elements=[ReviewRow.table_code, ReviewRow.edition],
                set_=held,
                where=and_(ReviewRow.status != "done", self._is_free()),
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

    async def hold(self, codes: Collection[str]) -> None:
        await self._change(codes, held_until=self._database.time() + HELD_FOR)

    async def save(self, code: str, draft: Draft, percent: int) -> bool:
        """False if another node has taken over, or the table is gone."""
        return await self._change([code], data=_text(draft), percent=percent)

    async def release(self, code: str, status: ReviewStatus) -> None:
        await self._change([code], status=status, holder="", held_until=0)

    async def complete(self, code: str, review: Review) -> None:
        await self._change([code], status="done", data=_text(review), percent=100, holder="")

    async def discard(self, code: str) -> None:
        """For when the moves that it quotes have changed. It is redone when it is next asked for."""
        async with self._database.statement() as connection:
            await connection.execute(delete(ReviewRow).where(ReviewRow.table_code == code))

    async def _change(self, codes: Collection[str], **values: object) -> bool:
        changing = update(ReviewRow).where(_of(codes), ReviewRow.holder == self._holder).values(**values)
        async with self._database.statement() as connection:
            return (await connection.execute(changing)).rowcount > 0

    def _is_free(self) -> ColumnElement[bool]:
        return ReviewRow.held_until < self._database.time()


def _of(codes: Collection[str]) -> ColumnElement[bool]:
    return and_(ReviewRow.table_code.in_(codes), ReviewRow.edition == EDITION)


def _text(value: Draft | Review) -> str:
    return msgspec.json.encode(value).decode()
