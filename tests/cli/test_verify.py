import json
from itertools import cycle

import pytest
from typer.testing import CliRunner

from app.cli import ludi
from app.games import GAMES
from tests.rig.records import record_of, under_other_rules

ALEA = "alea-iacta-est"
ENCODINGS = cycle(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])


@pytest.fixture
def verify(tmp_path):
    def run(record, encoding="utf-8"):
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record, ensure_ascii=False), encoding)
        ran = CliRunner().invoke(ludi, ["verify", str(file)])
        return ran.exit_code, ran.output

    return run


@pytest.mark.parametrize(("game", "encoding"), list(zip(GAMES, ENCODINGS, strict=False)))
def test_a_true_record_is_verified_and_its_hash_shown(verify, game, encoding):
    record = record_of(game)
    status, said = verify(record, encoding)
    assert status == 0, said
    assert f"Seed hash: {record['seed_hash']}" in said
    assert f"played again under rules version {record['rules_version']} " in said
    assert f"(moves: {len(record['steps']) - 2}, take-backs: 1)" in said


def test_under_other_rules_only_the_dice_are_checked_and_it_says_so(verify):
    record = under_other_rules(record_of(ALEA))
    status, said = verify(record)
    assert (status, "Moves: not checked" in said, "played again" in said) == (0, True, False)

    rolls = [(n, draw) for n, step in enumerate(record["steps"]) for draw in step["draws"] if draw["die"]]
    for _, roll in rolls[20:]:
        roll["outcome"] = (roll["outcome"] + 1) % 6
    status, said = verify(record)
    step, first = rolls[20]
    assert status == 1
    assert f"Not verified. The dice do not agree at step {step}: draw {first['counter']} came out as" in said


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    ran = CliRunner().invoke(ludi, ["verify", str(tmp_path / "lost.json")])
    assert (ran.exit_code, "lost.json: No such file" in ran.output) == (1, True)
