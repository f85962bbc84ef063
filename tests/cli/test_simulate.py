import json

import pytest
from typer.testing import CliRunner

from app.cli import ludi


def simulate(*arguments):
    return CliRunner().invoke(ludi, ["simulate", "--jobs", "1", *arguments])


@pytest.mark.slow
def test_json_lists_the_shares_in_the_order_of_the_bots_and_repeats_for_a_seed():
    arguments = ("caesars-empire", "--bots", "beginner,normal", "--games", "12", "--seed", "3", "--json")
    run = simulate(*arguments)
    weak, normal = json.loads(run.stdout)["win_share"]
    assert weak < normal
    assert weak + normal == pytest.approx(1)
    assert "Playing" in run.stderr
    (_, most_for_weak), (least_for_normal, _) = json.loads(run.stdout)["interval_95"]
    assert weak < most_for_weak < least_for_normal < normal
    assert simulate(*arguments, "--jobs", "2").stdout == run.stdout


def test_a_bot_that_searches_is_as_strong_as_its_time_allows():
    def share(think):
        arguments = "--bots", "advanced,normal", "--games", "12", "--think", think, "--json"
        return json.loads(simulate("caesars-empire", *arguments).stdout)["win_share"][0]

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
