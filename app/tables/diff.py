"""JSON Patch (RFC 6902) between two documents.

It is written here because a general library takes most of a move's time; the tests hold it against one.
"""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from msgspec.json import encode

from app.engine import Json


class Operation(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Json]


def diff(old: Json, new: Json, path: str = "") -> list[Operation]:
    ops: list[Operation] = []
    if not _same(old, new):
        _change(old, new, path, ops)
    return ops


def _same(old: Json, new: Json) -> bool:
    # To Python 1, 1.0 and True are equal, at any depth. To JSON they are not.
    return old is new or (old == new and encode(old) == encode(new))


def _change(old: Json, new: Json, path: str, ops: list[Operation]) -> None:
    if type(old) is dict and type(new) is dict:
        _change_object(old, new, path, ops)
    elif type(old) is list and type(new) is list:
        _change_array(old, new, path, ops)
    else:
        ops.append({"op": "replace", "path": path, "value": new})


def _change_object(old: dict[str, Json], new: dict[str, Json], path: str, ops: list[Operation]) -> None:
    first = len(ops)
    for key, value in new.items():
        if key not in old:
            ops.append({"op": "add", "path": _into(path, key), "value": value})
        elif not _same(old[key], value):
            _change(old[key], value, _into(path, key), ops)
    ops.extend({"op": "remove", "path": _into(path, key)} for key in old if key not in new)
    _replace_if_shorter(new, path, ops, first)


def _change_array(old: list[Json], new: list[Json], path: str, ops: list[Operation]) -> None:
    first = len(ops)
    old_end, new_end = len(old), len(new)
    while old_end and new_end and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    both = min(old_end, new_end)
    for index in range(both):
        if not _same(old[index], new[index]):
            _change(old[index], new[index], f"{path}/{index}", ops)
    ops.extend(
        {"op": "add", "path": f"{path}/{index}", "value": new[index]} for index in range(both, new_end)
    )
    ops.extend({"op": "remove", "path": f"{path}/{both}"} for _ in range(both, old_end))
    _replace_if_shorter(new, path, ops, first)


def _replace_if_shorter(new: Json, path: str, ops: list[Operation], first: int) -> None:
    if path and len(ops) - first > 1:
        whole: Operation = {"op": "replace", "path": path, "value": new}
        if len(encode(whole)) < len(encode(ops[first:])):
            ops[first:] = [whole]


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
