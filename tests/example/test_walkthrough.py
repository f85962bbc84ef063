"""docs/adding-a-game.md shows the example's real code, and copies folders that exist."""

import re
from pathlib import Path
from textwrap import indent

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text()


def test_every_excerpt_stands_in_the_file_that_it_names():
    excerpts = re.findall(r"(?:<!-- (\S+) -->\n)?```(?:python|tsx?)\n(.*?)```", PAGE, re.DOTALL)
    assert excerpts
    for name, code in excerpts:
        assert name, f"This names no file:\n{code}"
        source = "\n" + (ROOT / name).read_text()
        assert any(f"\n{indent(code, margin)}" in source for margin in ("", "  ")), f"Not in {name}:\n{code}"


def test_the_copied_folders_do_not_depend_on_where_they_lie():
    folders = [ROOT / name for name in re.findall(r"^cp -r (\S+)", PAGE, re.MULTILINE)]
    assert [folder.is_dir() for folder in folders] == [True] * 3
    for path in (path for folder in folders for path in folder.rglob("*.[pt][ys]*") if path.suffix != ".pyc"):
        assert not re.search(r"(tests\.\w+|example)[./]micatio", path.read_text()), path
