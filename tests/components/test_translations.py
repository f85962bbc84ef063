import json

import pytest

from app.components.files import read_bytes
from app.components.syntax import BadFile
from app.games import GAMES
from tests.rig.client import leave_to_bots, started_table
from tests.rig.component_files import IN_FRENCH, corrected
from tests.rig.server import eventually

CAESAR, ALEA, PROVINCIA = "caesars-empire", "alea-iacta-est", "provincia-romana"
THARROS, CARD, HORREUM = 'name = "Tharros"', 'numeral = "I"', 'name = "Horreum"'


def read(game, old, added):
    separator = ", " if old in (THARROS, CARD) else "\n"
    return read_bytes(corrected(game, {old: f"{added}{separator}{old}"}).encode(), "box")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_keeps_translations(game):
    changes, names = IN_FRENCH[game]
    stored = json.dumps(read_bytes(corrected(game, changes).encode(), "box").stored, ensure_ascii=False)
    assert [name for name in names if f'"{name}"' not in stored] == []


@pytest.mark.parametrize(
    ("spelling", "key"),
    [("name_de", "name_de"), ("NameDe", "name_de"), ('"Name PL"', "name_pl"), ("name-gsw", "name_gsw")],
)
def test_a_translation_is_kept_under_its_usual_spelling_and_changes_no_rule(spelling, key):
    file = read(ALEA, CARD, f'{spelling} = " Sieger "')
    assert file.stored["cards"]["conqueror"][key] == "Sieger"
    assert file.components == GAMES[ALEA].components


@pytest.mark.parametrize(
    ("game", "old", "added", "words"),
    [
        (CAESAR, THARROS, 'name_sp = "A"', '"sp" is not the code of a language. Write one such as de'),
        (CAESAR, THARROS, 'name_French = "A"', 'Did you mean "name_fr"'),
        (CAESAR, THARROS, 'name_ger = "A"', 'Did you mean "name_de"'),
        (CAESAR, THARROS, 'name_pt-BR = "A"', 'Did you mean "name_pt"'),
        (CAESAR, THARROS, 'names = "A"', 'Did you mean "name"'),
        (CAESAR, THARROS, 'region_fr = "A"', 'There is no key "region_fr"'),
        (CAESAR, THARROS, 'name_fr = "A", Name-FR = "B"', '"name_fr" is given twice'),
        (CAESAR, THARROS, 'name_fr = ""', "must not be empty"),
        (CAESAR, THARROS, "name_fr = 3", "must be a text"),
        (CAESAR, THARROS, f'name_fr = "{"é" * 33}"', "has 33 characters"),
        (CAESAR, "[regions]", '[regions_fr]\ngalia = "Gaule"', '"galia" has no line in regions'),
        (ALEA, "dice_per_player", 'province_names = { galia = "Gaul" }', 'Did you mean "gallia"'),
        (ALEA, "dice_per_player", 'province_names_fr = { gallia = "A" }', "has no line in province_names"),
        (PROVINCIA, HORREUM, 'name_fr = "Silo"', 'the same in every language. Did you mean "meaning_fr"'),
    ],
)
def test_a_mistake_is_named_once_with_its_line(game, old, added, words):
    with pytest.raises(BadFile) as refused:
        read(game, old, added)
    [finding] = refused.value.findings
    assert words in finding.message
    lines = corrected(game).partition(old)[0].count("\n") + 1 + added.count("\n")
    assert finding.line == lines


@pytest.mark.long
def test_translations_outlive_a_restart_and_come_back_with_a_record(serve, tmp_path):
    (boxes := tmp_path / "boxes").mkdir()
    changes = IN_FRENCH[CAESAR][0] | {"roads_per_player = 25": "roads_per_player = 3"}
    (boxes / "box.toml").write_text(corrected(CAESAR, changes), encoding="utf-8")
    server = serve(components_dir=boxes, bot_think=0.01, bot_workers=1)
    livia = server.player("Livia")
    code = started_table(livia, bots=["hard"], component_set="My box")
    server.kill()
    server.start()
    leave_to_bots(code, livia)
    eventually(lambda: livia.state(code)["result"])
    record = livia.ok("GET", f"/tables/{code}/export")
    imported = livia.ok("POST", "/tables/import", record)["state"]
    assert imported["components"] == livia.state(code)["components"]
    assert imported["components"]["regions_fr"] == {"gallia": "Gaule"}
    record["components"]["rome"]["name_fr"] = 7
    assert "rome > name_fr: This must be a text" in livia.call("POST", "/tables/import", record).text
