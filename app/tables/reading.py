"""Turns what clients send into typed values, or into a refusal that names the mistake."""

from functools import cache
from typing import Any

import msgspec

from app.engine import Json
from app.tables.refusal import Refusal


def read_json(data: bytes | str, what: str) -> Json:
    try:
        return msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("invalid", f"The {what} is not readable JSON: {error}.") from None
    except RecursionError:
        raise Refusal("invalid", f"The {what} is nested too deeply.") from None


def read(value: Json, shape: Any, what: str) -> Any:
    try:
        return _decoder(shape).decode(msgspec.json.encode(value))
    except msgspec.ValidationError as error:
        raise Refusal("invalid", f"Something is wrong with the {what}: {error}.") from None
    except RecursionError:
        raise Refusal("invalid", f"The {what} is nested too deeply.") from None


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    """`msgspec.convert` would work a union of types out afresh for every command."""
    return msgspec.json.Decoder(shape)
