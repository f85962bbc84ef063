import json

import pytest
from typer.testing import CliRunner

from app.cli import ludi


def simulate(*arguments):
    return CliRunner().invoke(ludi, ["simulate", "--jobs", "1", *arguments])


@pytest.mark.slow
def test_json_lists_the_shares_in_the_order_of_the_bots_and_repeats_for_a_seed():
    arguments = ("caesars-empire", "--bots", "easy,normal", "--games", "6", "--seed", "3", "--json")
    run = simulate(*arguments)
    easy, normal = json.loads(run.stdout)["win_share"]
    assert easy < normal
    assert easy + normal == pytest.approx(1)
    assert "Playing" in run.stderr
    (_, most_for_easy), (least_for_normal, _) = json.loads(run.stdout)["interval_95"]
    assert easy < most_for_easy < least_for_normal < normal
    assert simulate(*arguments, "--jobs", "2").stdout == run.stdout


def test_a_hard_bot_is_as_strong_as_its_time_allows():
    def share(think):
        run = simulate("caesars-empire", "--bots", "hard,normal", "--games", "6", "--think", think, "--json")
        return json.loads(run.stdout)["win_share"][0]

    assert share("0") < share("10")


def test_plain_output_has_a_line_for_each_bot():
    lines = simulate("caesars-empire", "--bots", "easy, Easy,easy", "--games", "4").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["easy"] * 3
    assert sum(float(line.split()[1].rstrip("%")) for line in lines) == pytest.approx(100, abs=0.2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], 'There is no game "chess". Choose from: caesars-empire'),
        (["caesars-empire", "--bots", "normal,wise"], "There is no bot level 'wise'"),
        (["caesars-empire", "--bots", "normal"], "takes 2 to 5 bots, not 1"),
        (["caesars-empire", "--think", "nan"], "--think takes 0 to 3600 seconds"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    run = simulate(*arguments)
    assert run.exit_code == 1
    assert cause in run.output
