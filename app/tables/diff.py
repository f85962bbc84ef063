"""JSON Patch (RFC 6902) between two documents.

It is written here because a general library takes most of a move's time; the tests hold it against one.
"""

from collections.abc import Iterable
from itertools import compress, count
from operator import ne
from typing import Literal, NotRequired, TypedDict

from msgspec.json import encode

from app.engine import Json


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Json]


_CONTAINERS = (dict, list)


def diff(old: Json, new: Json, path: str = "") -> list[Operation]:
    ops: list[Operation] = []
    if not _same(old, new):
        _change(old, new, path, ops)
    return ops


def _same(old: Json, new: Json) -> bool:
    if old is new:
        return True
    # To Python 1, 1.0 and True are equal, at any depth. To JSON they are not.
    kind = type(old)
    return old == new and kind is type(new) and (kind not in _CONTAINERS or encode(old) == encode(new))


def _change(old: Json, new: Json, path: str, ops: list[Operation]) -> None:
    kind = type(new)
    if kind is not type(old) or kind not in _CONTAINERS or not (new and (old or len(new) == 1)):
        ops.append({"op": "replace", "path": path, "value": new})
        return
    first = len(ops)
    (_change_object if kind is dict else _change_array)(old, new, path, ops)
    if path and len(ops) - first > 1:
        whole: Operation = {"op": "replace", "path": path, "value": new}
        if len(encode(whole)) < len(encode(ops[first:])):
            ops[first:] = [whole]


def _change_object(old: dict[str, Json], new: dict[str, Json], path: str, ops: list[Operation]) -> None:
    kept = 0
    for key, value in new.items():
        if key not in old:
            ops.append({"op": "add", "path": _into(path, key), "value": value})
            continue
        kept += 1
        if (was := old[key]) is not value and not _same(was, value):
            _change(was, value, _into(path, key), ops)
    if kept < len(old):
        ops.extend({"op": "remove", "path": _into(path, key)} for key in old if key not in new)


def _change_array(old: list[Json], new: list[Json], path: str, ops: list[Operation]) -> None:
    start, old_end, new_end = _common_start(old, new), len(old), len(new)
    while old_end > start and new_end > start and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    both = min(old_end, new_end)
    for index in range(start, both):
        if not _same(old[index], new[index]):
            _change(old[index], new[index], f"{path}/{index}", ops)
    for index in range(both, new_end):
        ops.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    for _ in range(both, old_end):
        ops.append({"op": "remove", "path": f"{path}/{both}"})


def _common_start(old: list[Json], new: list[Json]) -> int:
    """Lists mostly grow at the end, so this does in a few calls what would take several for each item."""
    length = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    return length if not length or encode(old[:length]) == encode(new[:length]) else 0


def _into(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def patched(document: Json, ops: Iterable[Operation]) -> Json:
    """The document after the operations. It shares what they leave alone with the original."""
    for op in ops:
        steps = [step.replace("~1", "/").replace("~0", "~") for step in op["path"].split("/")[1:]]
        document = _apply(document, steps, op) if steps else op["value"]
    return document


def _apply(node: Json, steps: list[str], op: Operation) -> Json:
    node = node.copy()
    key: Json = int(steps[0]) if type(node) is list else steps[0]
    if len(steps) > 1:
        node[key] = _apply(node[key], steps[1:], op)
    elif op["op"] == "remove":
        del node[key]
    elif op["op"] == "add" and type(node) is list:
        node.insert(key, op["value"])
    else:
        node[key] = op["value"]
    return node
