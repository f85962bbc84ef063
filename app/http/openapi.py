"""Describes msgspec bodies in FastAPI's OpenAPI schema, which knows only Pydantic's by itself."""

from typing import Any

import msgspec
from fastapi import FastAPI

from app.http.errors import ErrorAnswer

_REFERENCE = "#/components/schemas/{name}"


_described: list[Any] = []


def takes(
    body: Any = None, *, gives: Any = None, gives_file: str = "", status: int = 200, signed_in: bool = True
) -> dict[str, Any]:
    """Arguments for a route's decorator that describe its body, its answer and its sign-in."""
    refusal = {"description": "Refused, and nothing changed", **_content(ErrorAnswer)}
    outage = {"description": "The database is down. Send the same request again", **_content(ErrorAnswer)}
    extra: dict[str, Any] = {"security": [{"token": []}, {"cookie": []}] + ([] if signed_in else [{}])}
    if body is not None:
        extra["requestBody"] = {"required": True, **_content(body)}
    success = {"content": {gives_file: {}}} if gives_file else _content(gives) if gives else {}
    responses = {status: success, "4XX": refusal, 503: outage}
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


def describe_bodies(app: FastAPI, messages: list[Any], cookie: str) -> None:
    """Adds the bodies' schemas, and those of the sockets' `messages`, for which OpenAPI has no place."""
    _, schemas = msgspec.json.schema_components([*messages, *_described], ref_template=_REFERENCE)
    security = {
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": cookie},
    }
    app.openapi()["components"] = {"schemas": schemas, "securitySchemes": security}


def _content(shape: Any) -> dict[str, Any]:
    _described.append(shape)
    (schema,), _ = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
    return {"content": {"application/json": {"schema": schema}}}
