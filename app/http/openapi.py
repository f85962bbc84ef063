"""Describes msgspec bodies in FastAPI's OpenAPI schema, which knows only Pydantic's by itself."""

from typing import Any

import msgspec
from fastapi import FastAPI

from app.accounts import cookie
from app.tables.bodies import ErrorAnswer
from app.tables.runtime.messages import ListsChanged, TableMessage

_REFERENCE = "#/components/schemas/{name}"
_SECURITY = {
    "token": {"type": "http", "scheme": "bearer"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": cookie.NAME},
}
# OpenAPI has no place for sockets, but their messages are among its schemas.
_described: list[Any] = [TableMessage, ListsChanged]


def takes(
    body: Any = None, *, gives: Any = None, status: int = 200, signed_in: bool = True
) -> dict[str, Any]:
    """Arguments for a route's decorator."""
    refusal = {"description": "Refused, and nothing changed", **_content(ErrorAnswer)}
    away = {"description": "The database is away. Send the same request again", **_content(ErrorAnswer)}
    extra: dict[str, Any] = {"security": [{name: []} for name in _SECURITY] + ([] if signed_in else [{}])}
    if body is not None:
        extra["requestBody"] = {"required": True, **_content(body)}
    responses = {status: _content(gives) if gives else {}, "4XX": refusal, 503: away}
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


def describe_bodies(app: FastAPI) -> None:
    _, schemas = msgspec.json.schema_components(_described, ref_template=_REFERENCE)
    app.openapi()["components"] = {"schemas": schemas, "securitySchemes": _SECURITY}


def _content(shape: Any) -> dict[str, Any]:
    _described.append(shape)
    (schema,), _ = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
    return {"content": {"application/json": {"schema": schema}}}
