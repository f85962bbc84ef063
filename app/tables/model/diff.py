"""JSON Patch (RFC 6902) between two documents.

It is written here because a general library takes most of a move's time; the tests hold it against one.
It works on JSON text: what is unchanged is compared as bytes and never parsed, and 1 is never taken for true.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import Literal, NotRequired, TypedDict

from msgspec import Raw
from msgspec.json import Decoder, decode, encode

from app.engine import Json

_ADD = b'{"op":"add","path":"%b","value":%b}'
_REPLACE = b'{"op":"replace","path":"%b","value":%b}'
_REMOVE = b'{"op":"remove","path":"%b"}'
_WRAPPING = len(_REPLACE % (b"", b""))
_OBJECT, _COMMA = b"{,"
_TINY, _SHORT = 4, 100
"""Bytes."""
_TIMES_LONGER = 16

_members = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Json]


def diff(old: Json, new: Json, path: str = "") -> list[Operation]:
    """Either may be anything that msgspec can write, its own `Raw` text included."""
    if old is new:
        return []
    ops: list[Operation] = decode(b"[%b]" % b",".join(diff_texts(encode(old), encode(new), path.encode())))
    return ops


def replacement(path: bytes, text: bytes) -> bytes:
    return _REPLACE % (path, text)


def diff_texts(old: bytes, new: bytes, path: bytes) -> list[bytes]:
    """From two texts as msgspec writes them, the text of each operation."""
    return [] if old == new else _change(old, new, path)


def _change(old: bytes, new: bytes, path: bytes) -> list[bytes]:
    kind, was, size = new[0], len(old), len(new)
    if kind != old[0] or kind not in b"{[":
        return [_REPLACE % (path, new)]
    # Looking inside can save no more bytes than the shorter text has.
    is_one_short = (was < _SHORT and was * _TIMES_LONGER < size) or (
        size < _SHORT and size * _TIMES_LONGER < was
    )
    if path and (is_one_short or (was == size <= _TINY and _OBJECT not in new)):
        return [_REPLACE % (path, new)]
    if kind == _OBJECT:
        ops = _change_object(_members(old), _members(new), path)
    elif b"[]" in (old, new):
        return [_REPLACE % (path, new)]
    elif size > was and new[was - 1] == _COMMA and new.startswith(old[:-1]):
        ops = [_ADD % (path + b"/-", item) for item in _items(b"[" + new[was:])]
    else:
        ops = _change_array(_items(old), _items(new), path)
    if len(ops) > 1 and path and _WRAPPING + len(path) + size < sum(map(len, ops)) + len(ops):
        return [_REPLACE % (path, new)]
    return ops


def _change_object(old: dict[str, Raw], new: dict[str, Raw], path: bytes) -> list[bytes]:
    ops, kept = [], len(new)
    for key in compress(new, map(ne, map(old.get, new), new.values())):
        if key in old:
            ops += _change(bytes(old[key]), bytes(new[key]), path + _step(key))
        else:
            ops.append(_ADD % (path + _step(key), new[key]))
            kept -= 1
    if kept < len(old):
        ops += [_REMOVE % (path + _step(key)) for key in old if key not in new]
    return ops


def _change_array(old: list[Raw], new: list[Raw], path: bytes) -> list[bytes]:
    old_end, new_end = len(old), len(new)
    start = next(compress(count(), map(ne, old, new)), min(old_end, new_end))
    while old_end > start and new_end > start and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    both, ops = min(old_end, new_end), []
    for index in range(start, both):
        ops += diff_texts(bytes(old[index]), bytes(new[index]), b"%b/%d" % (path, index))
    for index in range(both, new_end):
        ops.append(_ADD % (b"%b/%d" % (path, index), new[index]))
    if old_end > both:
        ops += [_REMOVE % (b"%b/%d" % (path, both))] * (old_end - both)
    return ops


@lru_cache(maxsize=4096)
def _step(key: str) -> bytes:
    return b"/" + encode(key.replace("~", "~0").replace("/", "~1"))[1:-1]


def patched(document: Json, ops: Iterable[Operation]) -> Json:
    """The document after the operations. It shares what they leave alone with the original."""
    for op in ops:
        steps = [step.replace("~1", "/").replace("~0", "~") for step in op["path"].split("/")[1:]]
        document = _apply(document, steps, op) if steps else op["value"]
    return document


def _apply(node: Json, steps: list[str], op: Operation) -> Json:
    node = node.copy()
    key: Json = steps[0] if type(node) is not list else len(node) if steps[0] == "-" else int(steps[0])
    if len(steps) > 1:
        node[key] = _apply(node[key], steps[1:], op)
    elif op["op"] == "remove":
        del node[key]
    elif op["op"] == "add" and type(node) is list:
        node.insert(key, op["value"])
    else:
        node[key] = op["value"]
    return node
