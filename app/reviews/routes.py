"""The routes that start a review and fetch it."""

from fastapi import APIRouter, Response

from app.http.bodies import answer
from app.http.limits.budgets import Limit, Limits
from app.http.openapi import takes
from app.http.routing import Provided
from app.reviews.format import ReviewReport
from app.reviews.queue import Reviews
from app.tables.access import Code, TableAccess, Watching

router = APIRouter(tags=["Reviews"])

_NEW_REVIEWS = Limit("new reviews", 40, 1 / 30)
"""By address."""
_POLLS = Limit("polls", 100, 4)
"""By address. Over this limit, the answer is delayed."""

_VERSIONS_IN_A_REVIEW = 600
"""A longer game counts as several reviews against the limit."""


@router.post("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def start_review(
    caller: Watching,
    code: Code,
    reviews: Provided[Reviews],
    tables: Provided[TableAccess],
    limits: Provided[Limits],
) -> Response:
    """Starts a finished game's review, unless it is done or under way."""
    table = await tables.table(code, caller)
    report = await reviews.report(table)
    if report.status in ("none", "failed"):
        limits.spend(_NEW_REVIEWS, caller.address, 1 + table.version // _VERSIONS_IN_A_REVIEW)
        await reviews.start(table)
        report = ReviewReport("running", report.percent)
    return answer(report)


@router.get("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def show_review(
    caller: Watching,
    code: Code,
    reviews: Provided[Reviews],
    tables: Provided[TableAccess],
    limits: Provided[Limits],
) -> Response:
    """How far the review has come, and once it is `done`, the review."""
    await limits.delay(_POLLS, caller.address)
    table = await tables.table(code, caller)
    return answer(await reviews.report(table))
