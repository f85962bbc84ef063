import copy
import json

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.tables.model.diff import diff, patched

# Few distinct keys and values, so that two documents have much in common.
KEYS = st.sampled_from(["a", "b", "", "0", "a/b", "~", "~1"])
DOCUMENTS = st.recursive(
    st.sampled_from(
        [None, True, False, 0, 1, 1.0, 2, "", "1", "a value long enough to be worth keeping" * 3]
    ),
    lambda children: st.lists(children, max_size=5) | st.dictionaries(KEYS, children, max_size=4),
    max_leaves=15,
)


def exactly(document):
    return json.dumps(document, sort_keys=True)


@settings(max_examples=400)
@given(DOCUMENTS, DOCUMENTS)
def test_the_patch_leads_from_old_to_new_here_and_in_an_independent_library(before, after):
    old, new = {"it": before}, {"it": after}
    untouched = copy.deepcopy(old)
    ops = diff(old, new)
    assert exactly(patched(old, ops)) == exactly(new)
    assert exactly(jsonpatch.apply_patch(old, ops)) == exactly(new)
    assert exactly(old) == exactly(untouched)


@given(DOCUMENTS)
def test_equal_documents_need_no_patch(document):
    assert diff(document, json.loads(exactly(document))) == []


@pytest.mark.parametrize(("old", "new"), [(1, True), (0, False), (1, 1.0)])
def test_values_that_only_python_calls_equal_are_told_apart_at_any_depth(old, new):
    assert diff({"a": [{"b": old}]}, {"a": [{"b": new}]}) == [
        {"op": "replace", "path": "/a/0/b", "value": new}
    ]


@pytest.mark.parametrize(
    ("new", "op"),
    [
        ([1, 2, 3, 4], {"op": "add", "path": "/-", "value": 4}),
        ([0, 1, 2, 3], {"op": "add", "path": "/0", "value": 0}),
        ([1, 3], {"op": "remove", "path": "/1"}),
        ([1, 9, 3], {"op": "replace", "path": "/1", "value": 9}),
    ],
)
def test_one_change_to_a_list_is_one_operation(new, op):
    assert diff([1, 2, 3], new) == [op]


@pytest.mark.parametrize("new", [[12, 34, 5], [12, 345], [12, 34.5, 6], [[12, 34], 5], [12, 34, [5], "6,"]])
def test_a_list_whose_text_begins_with_the_old_one_has_not_always_grown(new):
    assert jsonpatch.apply_patch([12, 34], diff([12, 34], new)) == new


def test_a_list_is_replaced_whole_when_that_is_shorter():
    assert diff({"a": [1, 2, 3]}, {"a": [4, 5, 6]}) == [{"op": "replace", "path": "/a", "value": [4, 5, 6]}]
