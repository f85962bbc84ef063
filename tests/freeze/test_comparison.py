"""Each example changes a type, and says what that takes from those who send it and those who receive it."""

from typing import Annotated, Any, Literal

import pytest
from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from app.engine import Tagged
from scripts.freeze.documents import losses
from scripts.freeze.surface import described


def record(*fields, **config):
    return defstruct("Record", fields, **config)


def kind(name, *fields):
    return defstruct(name, fields, bases=(Tagged,), frozen=True)


def limited(shape, **limits):
    return Annotated[shape, Meta(**limits)]


class Tree(Struct):
    twigs: list["Tree"]
    leaves: int


class Bush(Struct):
    twigs: list["Bush"]


A, B = ("a", int), ("b", int)
ENTER, LEAVE = kind("Enter", A), kind("Leave")
BOTH = object()

EXAMPLES = {
    "another class name": (record(A), defstruct("Other", [A]), None, None),
    "a field gone": (record(A, B), record(A), "x.b is gone", BOTH),
    "a new optional field": (record(A), record(A, ("b", int, 0)), None, None),
    "a new field": (record(A), record(A, B), "x.b is now required", None),
    "a default gone": (record(("a", int, 0)), record(A), "x.a is now required", None),
    "another default": (record(("a", int, 0)), record(("a", int, 1)), "no longer defaults to 0", None),
    "a new default": (record(A), record(("a", int, 0)), None, None),
    "sometimes left out": (record(A), record(("a", int | UnsetType, UNSET)), None, "no longer always there"),
    "unknown fields refused": (record(A), record(A, forbid_unknown_fields=True), "refuses unknown", None),
    "another type": (int, str, "x can no longer be integer", BOTH),
    "null too": (int, int | None, None, "x may now be null"),
    "null no longer": (int | None, int, "x can no longer be null", BOTH),
    "fractions too": (int, float, None, "x may now be number"),
    "fractions no longer": (float, int, "x can no longer be number", None),
    "anything": (int, Any, None, "x may now be anything"),
    "no longer anything": (Any, int, "x can no longer be anything", None),
    "a new value": (Literal["a"], Literal["a", "b"], None, None),
    "a value gone": (Literal["a", "b"], Literal["a"], "x can no longer be 'b'", BOTH),
    "only some values": (str, Literal["a"], "x now has the enum", None),
    "any value": (Literal["a"], str, None, None),
    "wider bounds": (limited(int, ge=1, le=5), limited(int, ge=0), None, None),
    "a higher floor": (limited(int, ge=0), limited(int, ge=1), "now has the minimum 1", None),
    "a new ceiling": (str, limited(str, max_length=9), "now has the maxLength 9", None),
    "a shorter list": (limited(list, max_length=9), limited(list, max_length=8), "maxItems 8", None),
    "a new pattern": (str, limited(str, pattern="^a"), "now has the pattern", None),
    "a new kind": (ENTER, ENTER | LEAVE, None, None),
    "a kind gone": (ENTER | LEAVE, ENTER, "x can no longer be 'leave'", BOTH),
    "a kind's field gone": (ENTER | LEAVE, LEAVE | kind("Enter"), "x<'enter'>.a is gone", BOTH),
    "inside a list": (list[record(A)], list[record(B)], "x[].a is gone", BOTH),
    "a dict's values": (dict[str, int], dict[str, str], "x{} can no longer be integer", BOTH),
    "a key gone": (dict[Literal["a", "b"], int], dict[Literal["a"], int], "can no longer be 'b'", BOTH),
    "any key": (dict[Literal["a"], int], dict[str, int], None, None),
    "a shorter tuple": (tuple[int, int], tuple[int], "x[1] is gone", BOTH),
    "a longer tuple": (tuple[int], tuple[int, int], "now has the minItems 2", None),
    "entries swapped": (record(A, B, array_like=True), record(B, A, array_like=True), "no longer a", BOTH),
    "a type within itself": (Tree, Bush, "x.leaves is gone", BOTH),
}


@pytest.mark.parametrize(("old", "new", "as_input", "as_output"), EXAMPLES.values(), ids=list(EXAMPLES))
def test_what_a_change_takes_away(old, new, as_input, as_output):
    for direction, expected in ("takes", as_input), ("gives", as_input if as_output is BOTH else as_output):
        before, after = (
            {"file": described(**{"takes": {}, "gives": {}, direction: {"x": shape}})} for shape in (old, new)
        )
        found = losses(before, after)
        assert any(expected in loss for loss in found) if expected else not found, (direction, found)
        assert not losses(before, before)
