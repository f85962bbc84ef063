"""Reviews of finished games."""

from fastapi import APIRouter, Response

from app.http.bodies import answer
from app.http.limits.charging import Code
from app.http.openapi import takes
from app.reviews.format import ReviewReport
from app.tables.access import Server
from app.tables.routes import Watching

router = APIRouter(tags=["Reviews"])

_VERSIONS_IN_A_REVIEW = 600
"""A longer game counts as several."""


@router.post("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def start_review(account: Watching, code: Code, server: Server) -> Response:
    """Starts a finished game's review, unless it is done or under way."""
    table = await server.table(code, account)
    report = await server.node.reviews.report(table)
    if report.status in ("none", "failed"):
        server.limits.spend(
            server.limits.reviews, account.address, 1 + table.version // _VERSIONS_IN_A_REVIEW
        )
        await server.node.reviews.start(table)
        report = ReviewReport("running", report.percent)
    return answer(report)


@router.get("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def show_review(account: Watching, code: Code, server: Server) -> Response:
    """How far the review has come, and once it is `done`, the review."""
    await server.limits.delay(server.limits.review_polls, account.address)
    table = await server.table(code, account)
    return answer(await server.node.reviews.report(table))
