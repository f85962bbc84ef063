import re
import unicodedata
from dataclasses import replace

import pytest

from app.components.files import read_bytes
from app.components.lines import LineFinder
from app.components.syntax import BadFile
from app.engine import Upgrade
from app.games import GAMES
from tests.rig.component_files import corrected

GAME = "caesars-empire"
TEXT = corrected(GAME, {'"My box"': '"Jörgs Kiste"', '"Treva"': '"Köln’s Straße"'}).replace("treva", "köln")


def outside_names(change):
    parts = re.split(r'(name = ".*?"|\[regions\][^#]*)', TEXT)
    return "".join(part if index % 2 else change(part) for index, part in enumerate(parts))


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r").encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace(" },", ",\n},").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        re.sub(r'"(.*?)"', r"„\1“", TEXT).replace("= -", "=\u00a0–").encode(),
        re.sub(r'"(.*?)"', r"“\1”", TEXT).encode("cp1252"),
        outside_names(str.upper).encode(),
        TEXT.replace("roads_per_player = 25", "Roads-per-Player = 25.0").encode(),
    ],
    ids=[
        "BOM",
        "UTF-16",
        "no BOM",
        "Windows",
        "TOML 1.1",
        "NFD",
        "German quotes",
        "Word",
        "capitals",
        "hyphens",
    ],
)
def test_a_file_from_any_editor_loads_the_same(saved):
    read = read_bytes(saved, "box")
    assert read == read_bytes(TEXT.encode(), "box")
    assert (read.name, read.components.large_map.cities[2].name) == ("Jörgs Kiste", "Köln’s Straße")


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (b"", "must name its game"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00\xdf\xa4\xd2", "not a plain text file"),
        (b"{\\rtf1\\ansi game = 1}", "not a plain text file"),
        (b"a = " + b"[" * 5000, "far too long"),
        (b"a = " + b"9" * 5000, "far too long"),
        (b'a = ["b",', "ends too soon"),
    ],
    ids=range(6),
)
def test_another_kind_of_file_is_told_so(saved, words):
    with pytest.raises(BadFile, match=words):
        read_bytes(saved, "box")


def test_a_file_without_a_name_takes_its_own():
    assert read_bytes(corrected(GAME, {'name = "My box"': ""}).encode(), "Attic").name == "Attic"


def test_an_older_format_passes_through_the_upgrade_steps(monkeypatch):
    def rename(old):
        return {key.replace("streets", "roads"): value for key, value in old.items()}

    old = corrected(GAME, {"roads_per_player = 25": "Streets_per_player = 12"})
    monkeypatch.setitem(GAMES, GAME, replace(GAMES[GAME], upgrades=[Upgrade(components=rename)]))
    assert read_bytes(old.encode(), "box").components.roads_per_player == 12
    assert "format = 2" in corrected(GAME)


def test_lines_are_found_in_every_way_of_writing_toml():
    text = '''a = """x
# [not] a = comment"""
"b.c".d = [ # ]
  1.5, [2,
  { e = '}' }],
]
[[f]]
[[f]]
when = 1979-05-27 07:32:00.5
[[f.g]]
[f.h]
i = 1'''
    paths = [
        ("a",),
        ("b.c", "d", 0),
        ("b.c", "d", 1, 1, "e"),
        ("f", 1, "x"),
        ("f", 1, "g", 0),
        ("f", 1, "h", "i"),
    ]
    assert list(map(LineFinder(text).line_of, [*paths, ("x",)])) == [1, 4, 5, 8, 10, 12, None]
