"""Serves the built frontend."""

import asyncio
import mimetypes
import os
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from app.db.database import Database
from app.http.addresses import address
from app.http.limits.budgets import Limits
from app.http.limits.costs import UNKNOWN_CODE
from app.http.origins import public_root
from app.http.routing import Provided, provided
from app.server.previews import preview_tags
from app.settings import Settings
from app.tables.lists.queries import Listings, TableSummary

router = APIRouter(include_in_schema=False)

_SECONDS_FOR_A_PREVIEW = 1
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_MEDIA_TYPES = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def fix_media_types() -> None:
    """Python asks the system, and Windows' registry may call a script plain text, which no browser runs."""
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)


class Assets(StaticFiles):
    """Files whose names change with their content."""

    async def check_config(self) -> None:
        """Skips the check that the folder exists, since a checkout has none until its pages are built."""

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def page(
    request: Request, name: str = "index.html", status: int = 200, table: TableSummary | None = None
) -> Response:
    settings = provided(request, Settings)
    file: Path = settings.static_dir / name
    if not file.is_file():
        return PlainTextResponse("The pages have not been built. Run `make build`.", 404)
    # A relative base finds the app's root under any prefix that a proxy has taken off.
    depth = request.scope["path"].removeprefix(request.scope.get("root_path", "")).count("/") - 1
    html = file.read_text(encoding="utf-8").replace(
        '<base href="./"', f'<base href="{"../" * depth or "./"}"'
    )
    tags = preview_tags(table, public_root(request, settings.public_url), settings.static_dir)
    return HTMLResponse(html.replace("</head>", f"{tags}</head>"), status, _PAGE_HEADERS)


@router.api_route("/", methods=["GET", "HEAD"])
@router.get("/link")
@router.get("/unsubscribe")
@router.get("/me")
@router.get("/history")
@router.get("/puzzles/{game}")
@router.get("/t/{code}/retry/{version}")
@router.get("/admin")
@router.get("/clubs")
@router.get("/clubs/{club}")
def application(request: Request) -> Response:
    return page(request)


@router.api_route("/t/{code}", methods=["GET", "HEAD"])
@router.get("/t/{code}/")
async def table_page(
    request: Request,
    code: str,
    database: Provided[Database],
    listings: Provided[Listings],
    limits: Provided[Limits],
) -> Response:
    """The same page, with a preview of the table. It is served also while the database is down."""
    try:
        table = await asyncio.wait_for(asyncio.shield(listings.summary(code)), _SECONDS_FOR_A_PREVIEW)
    except TimeoutError:
        table = None
    else:
        if table is None and not database.is_down:
            limits.caller("browsing", address(request)).charge(UNKNOWN_CODE)
    return await asyncio.to_thread(page, request, table=table)


@router.get("/docs")
def api_reference(request: Request) -> Response:
    return page(request, "docs.html")


@router.get("/{name}")
def root_file(name: str, settings: Provided[Settings]) -> Response:
    """Icons and the like, which browsers look for by name."""
    for file in settings.static_dir.glob("*.*"):
        if file.name == name and file.suffix != ".html":
            return FileResponse(file, headers=_PAGE_HEADERS)
    raise HTTPException(404)
