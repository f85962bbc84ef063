"""What a newer JSON Schema takes away from an older one."""

from collections.abc import Hashable, Iterator, Mapping
from math import inf
from typing import Any, Literal, TypeAlias

Schema: TypeAlias = Mapping[str, Any]
Direction: TypeAlias = Literal["takes", "gives"]

FIELD_NAME = "x-field"
"""On an entry of an array, where its place stands for a name."""

_FLOORS = "minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"
_CEILINGS = "maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"
_UNORDERED = "pattern", "format", "multipleOf", "uniqueItems"
"""Demands of which it cannot be told whether another is looser."""
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


class Comparison:
    """Between two documents, in which the schemas' `$ref`s are looked up."""

    def __init__(self, old: Schema, new: Schema, direction: Direction) -> None:
        self._old, self._new, self._is_input = old, new, direction == "takes"
        self._compared: set[tuple[int, int]] = set()

    def losses(self, old: Schema, new: Schema, place: str) -> Iterator[str]:
        if self._is_input and "default" in old and new.get("default", inf) != old["default"]:
            yield f"{place} no longer defaults to {old['default']!r}"
        if old.get(FIELD_NAME) != new.get(FIELD_NAME):
            yield f"{place} is no longer {old.get(FIELD_NAME)}"
        before, after = _shapes(old, self._old), _shapes(new, self._new)
        if "anything" in (after if self._is_input else before):
            return
        for kind, shape in before.items():
            if successor := after.get(kind) or after.get(self._may_become(kind)):
                yield from self._of_shape(shape, successor, f"{place}<{kind}>" if _tag(shape) else place)
            else:
                yield f"{place} can no longer be {kind}"
        if not self._is_input:
            # Programs are told to ignore the types of record that they do not know.
            known, is_open = {*before, *map(self._may_become, before)}, any(map(_tag, before.values()))
            for kind, shape in after.items():
                if kind not in known and not (is_open and _tag(shape)):
                    yield f"{place} may now be {kind}"

    def _may_become(self, kind: str) -> str:
        narrow, wide = "integer", "number"
        return ({narrow: wide} if self._is_input else {wide: narrow}).get(kind, kind)

    def _of_shape(self, old: Schema, new: Schema, place: str) -> Iterator[str]:
        if "properties" in old:
            if (id(old), id(new)) in self._compared:
                return
            self._compared.add((id(old), id(new)))
        if "enum" in new:
            yield from (
                f"{place} can no longer be {v!r}" for v in old.get("enum", []) if v not in new["enum"]
            )
        if self._is_input:
            yield from _new_demands(old, new, place)
        yield from self._of_fields(old, new, place)
        yield from self._of_entries(old, new, place)

    def _of_fields(self, old: Schema, new: Schema, place: str) -> Iterator[str]:
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name not in fields:
                yield f"{place}.{name} is gone"
                continue
            if not self._is_input and _is_always_there(name, old) and not _is_always_there(name, new):
                yield f"{place}.{name} is no longer always there"
            yield from self.losses(field, fields[name], f"{place}.{name}")
        for keyword, part in ("propertyNames", "{key}"), ("additionalProperties", "{}"), ("items", "[]"):
            before, after = old.get(keyword, {}), new.get(keyword, {})
            if isinstance(before, Mapping) and isinstance(after, Mapping) and (before or after):
                if keyword == "propertyNames":
                    before, after = ({"type": "string", **each} for each in (before, after))
                yield from self.losses(before, after, place + part)

    def _of_entries(self, old: Schema, new: Schema, place: str) -> Iterator[str]:
        entries = new.get("prefixItems", [])
        for index, entry in enumerate(old.get("prefixItems", [])):
            if index < len(entries):
                yield from self.losses(entry, entries[index], f"{place}[{index}]")
            else:
                yield f"{place}[{index}] is gone"


def _new_demands(old: Schema, new: Schema, place: str) -> Iterator[str]:
    tighter = [
        *(keyword for keyword in _FLOORS if new.get(keyword, -inf) > old.get(keyword, -inf)),
        *(keyword for keyword in _CEILINGS if new.get(keyword, inf) < old.get(keyword, inf)),
        *(keyword for keyword in _UNORDERED if keyword in new and new[keyword] != old.get(keyword)),
        *(["enum"] if "enum" in new and "enum" not in old else []),
    ]
    yield from (f"{place} now has the {keyword} {new[keyword]!r}" for keyword in tighter)
    for name in new.get("required", []):
        if name not in old.get("required", []):
            yield f"{place}.{name} is now required"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{place} now refuses unknown fields"


def _is_always_there(name: str, record: Schema) -> bool:
    """msgspec writes a default out."""
    return name in record.get("required", []) or "default" in record["properties"][name]


def _shapes(schema: Schema, document: Schema) -> dict[str, Schema]:
    """What a value may be, by its JSON type or, for a record that names its kind, by that."""
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return _shapes(target, document)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        shapes: dict[str, Schema] = {}
        for member in members:
            for kind, shape in _shapes(member, document).items():
                shapes[kind] = _either(shapes[kind], shape) if kind in shapes else shape
        return shapes
    if values := ([schema["const"]] if "const" in schema else schema.get("enum")):
        kinds = dict.fromkeys(_TYPES[type(value)] for value in values)
        return {kind: {"enum": [value for value in values if _TYPES[type(value)] == kind]} for kind in kinds}
    tag = _tag(schema)
    return {schema.get("type", "anything") if tag is None else repr(tag): schema}


def _either(one: Schema, other: Schema) -> Schema:
    """msgspec allows one member of each JSON type in a union, apart from lists of values."""
    if "enum" in one and "enum" in other:
        return {"enum": [*one["enum"], *other["enum"]]}
    return other if "enum" in one else one


def _tag(schema: Schema) -> Hashable | None:
    values = schema.get("properties", {}).get("type", {}).get("enum", [])
    return values[0] if len(values) == 1 else None
