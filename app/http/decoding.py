"""Turns what clients send into typed values, or into a refusal that names the mistake."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

import msgspec

from app.engine import Json
from app.refusal import Refusal

DEEPEST_NESTING = 32


def read_json(data: bytes | str, what: str) -> Json:
    """Parses JSON of any shape. `what` names the input in a refusal."""
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("invalid", f"The {what} is not readable JSON: {error}.") from None
    except RecursionError:
        raise _too_deep(what) from None
    # Most messages have too few brackets to be too deep, and counting them is cheaper than the walk.
    closings = data.count("]") + data.count("}") if isinstance(data, str) else len(data)
    if closings > DEEPEST_NESTING and is_too_deep(value):
        raise _too_deep(what)
    return value


def read(value: Json, shape: Any, what: str) -> Any:
    """Converts parsed JSON to the type `shape`."""
    try:
        return decoder_of(shape).decode(msgspec.json.encode(value))
    except msgspec.ValidationError as error:
        raise Refusal("invalid", f"Something is wrong with the {what}: {error}.") from None


def levels(value: Json) -> Iterator[list[Json]]:
    """The value, then all values directly inside it, then all inside those, and so on."""
    level = [value]
    while level:
        yield level
        containers = (each for each in level if type(each) in (dict, list))
        level = [inner for each in containers for inner in (each.values() if type(each) is dict else each)]


def is_too_deep(value: Json) -> bool:
    return any(type(each) in (dict, list) for each in next(islice(levels(value), DEEPEST_NESTING, None), []))


def _too_deep(what: str) -> Refusal:
    return Refusal("invalid", f"The {what} is nested more than {DEEPEST_NESTING} levels deep.")


@cache
def decoder_of(shape: Any) -> msgspec.json.Decoder[Any]:
    """A cached decoder, because `msgspec.convert` would analyse a union of types again for every command."""
    return msgspec.json.Decoder(shape)
