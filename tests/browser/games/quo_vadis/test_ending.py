"""How the final score is explained."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.quo_vadis.page import (
    BLACK,
    PATHS,
    RED,
    WHITE,
)
from tests.games.quo_vadis.deals.served import ServedTable


def shift_caesar(table):
    table.act(table.mover, "move_caesar", space="g-l" if table.game["caesar"] == "g-j" else "g-j")


def reach_the_senate_without_laurels(table, position):
    """The player before puts Caesar on each path that has a laurel."""
    for path in (None, "a-e", "e-i", "i-m", "m-senate"):
        while table.mover != position:
            if path and PATHS[path].space and (table.mover + 1) % 3 == position:
                table.act(table.mover, "move_caesar", space=path)
            else:
                shift_caesar(table)
        if path:
            table.act(position, "advance", path=path)
        else:
            table.enter("a")


@pytest.mark.parametrize("arrivals", [[BLACK], [BLACK, RED]])
def test_only_equal_scores_within_the_senate_are_called_a_tie_break(site, sit, arrivals):
    table = ServedTable(site)
    for position in arrivals:
        reach_the_senate_without_laurels(table, position)
    while not table.state()["result"]:
        shift_caesar(table)
    page = sit(table, RED).page
    verdict, tied = page.get_by_role("region", name="The score explained"), len(arrivals) > 1
    expect(page.locator(".score-total td")).to_have_text(["0", "0", "0"])
    expect(verdict).to_contain_text(re.compile(f"last place for.*{table.names[WHITE]}"))
    expect(page.get_by_text("settled by a tie-break")).to_be_visible(visible=tied)
    explanation = f"{table.names[BLACK]} ranks higher, for reaching the Senate first."
    expect(verdict.get_by_text(explanation)).to_have_count(int(tied))


def test_the_verdict_says_that_with_an_empty_senate_nobody_has_won(site, sit):
    table = ServedTable(site)
    while not table.state()["result"]:
        shift_caesar(table)
    verdict = sit(table, RED).page.get_by_role("region", name="The score explained")
    expect(verdict).to_contain_text("Nobody got there, so nobody has won.")
    expect(verdict).not_to_contain_text("are level")
