"""Reads JSON requests and writes JSON answers, through msgspec."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from app.engine import Json
from app.http.decoding import read, read_json
from app.refusal import Refusal

Body = TypeVar("Body")


LARGEST_MESSAGE = 64 * 1024
"""The most bytes in a request's body or in a frame."""


class RequestBody(msgspec.Struct, forbid_unknown_fields=True):
    """The base of every request's body."""


def too_large() -> Refusal:
    return Refusal("too_large", f"A request or frame can be up to {LARGEST_MESSAGE // 1024} KiB.")


async def bytes_of(request: Request, most: int, refusal: Callable[[], Refusal]) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise refusal()
    except ClientDisconnect:
        raise Refusal("invalid", "The request broke off.") from None
    return bytes(data)


async def json_of(request: Request) -> tuple[Json, int]:
    """The body, and its size in bytes."""
    data = await bytes_of(request, LARGEST_MESSAGE, too_large)
    return read_json(data or b"{}", "request"), len(data)


async def body_of(request: Request, shape: type[Body]) -> Body:
    document, _ = await json_of(request)
    body: Body = read(document, shape, "request")
    return body


def answer(value: Any, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(value), status, headers, media_type="application/json")


def no_content() -> Response:
    return Response(status_code=204)


def as_download(file_name: str) -> dict[str, str]:
    """The headers of a file to save. The name must not come from a user."""
    return {"Content-Disposition": f'attachment; filename="{file_name}"', "Cache-Control": "no-store"}
