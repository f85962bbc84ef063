"""What a newer file of `api/` takes away from an older one.

Apart from the OpenAPI schema, each has named schemas of what the server `takes` and `gives`.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from scripts.freeze.schemas import Comparison, Direction, Schema

_DIRECTIONS: tuple[Direction, ...] = "takes", "gives"


def losses(old: Mapping[str, Schema], new: Mapping[str, Schema]) -> list[str]:
    """Between two sets of files, by their names."""
    found = [f"{name} is gone" for name in old if name not in new]
    for name in (name for name in old if name in new):
        found += (f"{name}: {loss}" for loss in _of_file(_by_direction(old[name]), _by_direction(new[name])))
    return list(dict.fromkeys(found))


def _of_file(old: Schema, new: Schema) -> Iterator[str]:
    for direction in _DIRECTIONS:
        comparison = Comparison(old, new, direction)
        for name, schema in old.get(direction, {}).items():
            if name in new.get(direction, {}):
                yield from comparison.losses(schema, new[direction][name], name)
            else:
                yield f"{name} is gone"


def _by_direction(document: Schema) -> Schema:
    if "openapi" not in document:
        return document
    takes: dict[str, Schema] = {"sign-in": {"enum": _ways_in(document)}}
    gives: dict[str, Schema] = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            takes[route] = _request(operation)
            gives |= {f"{route} {status}": _body(answer) for status, answer in operation["responses"].items()}
    return {**document, "takes": takes, "gives": gives}


def _ways_in(document: Schema) -> list[str]:
    schemes = document["components"].get("securitySchemes", {})
    return [" ".join([name, *sorted(scheme.values())]) for name, scheme in schemes.items()]


def _request(operation: Schema) -> Schema:
    """As one record, with a field for each parameter, for the body, and for who may call."""
    parts = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts["body"] = {**body, "schema": _body(body)}
    callers = [" and ".join(way) or "nobody" for way in operation.get("security", [{}])]
    fields: dict[str, Any] = {name: part["schema"] for name, part in parts.items()}
    return {
        "type": "object",
        "properties": {**fields, "signed in as": {"enum": callers}},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def _body(message: Schema) -> Schema:
    schema: Schema = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema
