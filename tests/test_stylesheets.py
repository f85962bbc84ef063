"""A stylesheet stays loaded when its page is left, so all of them share one set of names."""

import re
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "frontend" / "src"


def test_no_class_is_defined_by_two_stylesheets():
    definers = defaultdict(set)
    for sheet in SOURCE.rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)(?:,| \{)$", sheet.read_text(encoding="utf-8"), re.MULTILINE):
            definers[name].add(str(sheet.relative_to(SOURCE)))
    assert "button" in definers
    assert {name: sheets for name, sheets in definers.items() if len(sheets) > 1} == {}
