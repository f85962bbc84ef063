"""Turns what clients send into typed values, or into a refusal that names the mistake."""

from functools import cache
from typing import Any

import msgspec

from app.engine import Json
from app.refusal import Refusal

DEEPEST_NESTING = 32


def read_json(data: bytes | str, what: str) -> Json:
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("invalid", f"The {what} is not readable JSON: {error}.") from None
    except RecursionError:
        raise _too_deep(what) from None
    closings = data.count("]") + data.count("}") if isinstance(data, str) else len(data)
    if closings > DEEPEST_NESTING and _depth(value) > DEEPEST_NESTING:
        raise _too_deep(what)
    return value


def read(value: Json, shape: Any, what: str) -> Any:
    try:
        return decoder_of(shape).decode(msgspec.json.encode(value))
    except msgspec.ValidationError as error:
        raise Refusal("invalid", f"Something is wrong with the {what}: {error}.") from None


def _depth(value: Json) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if type(each) in (dict, list)]:
        depth += 1
        level = [inner for each in level for inner in (each.values() if type(each) is dict else each)]
    return depth


def _too_deep(what: str) -> Refusal:
    return Refusal("invalid", f"The {what} is nested more than {DEEPEST_NESTING} levels deep.")


@cache
def decoder_of(shape: Any) -> msgspec.json.Decoder[Any]:
    """`msgspec.convert` would work a union of types out afresh for every command."""
    return msgspec.json.Decoder(shape)
