import json

import pytest

from tests.rig.cli import done, refused, run
from tests.rig.component_files import corrected

GAME = "caesars-empire"
SHORT = {"roads_per_player = 25": "roads_per_player = 2"}


def test_an_export_overwrites_only_when_asked(tmp_path):
    file = tmp_path / f"{GAME}.toml"
    file.write_text("my work")
    assert "--force" in refused("", "components", "export", GAME, tmp_path)
    assert file.read_text() == "my work"
    done("", "components", "export", "Caesar's Empire", file, "--force")
    assert file.read_text() == corrected(GAME)
    assert 'Did you mean "quo-vadis"' in refused("", "components", "export", "quo vadi")
    assert "cannot be written" in refused("", "components", "export", GAME, tmp_path / "no" / "folder")


@pytest.mark.slow
def test_a_check_lists_the_mistakes_or_plays(tmp_path):
    file = tmp_path / "box.toml"
    assert "cannot be read" in refused("", "components", "check", file)
    file.write_text(f'game = "{GAME}"\nformat = 1\nroads_per_player = 0\n')
    checked = run("", "components", "check", file)
    assert checked.exit_code == 1
    assert f"{file}:3: roads_per_player: This must be a whole number from 1 to 99, not 0.\n" in checked.output
    assert checked.output.endswith("8 mistakes.\n")
    file.write_text(corrected(GAME, SHORT))
    assert "20 games were played" in done("", "components", "check", file)


def test_bots_play_a_match_on_a_file(tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(corrected(GAME, SHORT))

    def shares(*more):
        printed = done("", "simulate", GAME, "--games", 10, "--jobs", 1, "--json", *more)
        return json.loads(printed.splitlines()[-1])["win_share"]

    assert shares("--components", file) != shares()
    assert "is for caesars-empire" in refused("", "simulate", "quo-vadis", "--components", file)
