"""Reviews of finished games."""

from fastapi import APIRouter, Request, Response

from app.tables.reviews.format import ReviewReport
from app.web.addresses import address
from app.web.openapi import takes
from app.web.routes.tables import Code
from app.web.services import Server
from app.web.wire import answer

router = APIRouter(tags=["Reviews"])


@router.post("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def start_review(request: Request, code: Code, server: Server) -> Response:
    """Starts a finished game's review, unless it is done or under way."""
    table = await server.table(code)
    report = await server.node.reviews.report(table)
    if report.status in ("none", "failed"):
        server.limits.spend(server.limits.reviews, address(request))
        await server.node.reviews.start(table)
        report = ReviewReport("running", report.percent)
    return answer(report)


@router.get("/tables/{code}/review", **takes(gives=ReviewReport, signed_in=False))
async def show_review(code: Code, server: Server) -> Response:
    """How far the review has come, and once it is `done`, the review."""
    table = await server.table(code)
    return answer(await server.node.reviews.report(table))
