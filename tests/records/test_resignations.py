from random import Random

import pytest

from tests.rig.micatio import hide
from tests.rig.offline_table import OfflineTable, refused
from tests.rig.records import exported, imported, under_other_rules

pytestmark = pytest.mark.usefixtures("micatio")


def game_with_resignations(*seats):
    """The first of them, in a pause, also lets a take-back pass."""
    offline, rng = OfflineTable("micatio", 3), Random(0)
    offline.act(1, hide(1))
    offline.act(0, hide(1))
    offline.do(1, "take_back")
    offline.do(2, "vote", vote=offline.table.votes[0].id, agree=True)
    offline.do(2, "pause")
    assert "took_back" in offline.do(seats[0], "resign")
    offline.do(2, "resume")
    for seat in seats[1:]:
        offline.do(seat, "resign")
    while turn := offline.table.turn:
        offline.bot_act(0) if 0 in turn else offline.act_at_random(rng)
    return exported(offline.table, offline.entries)


@pytest.mark.parametrize("seats", [[0], [0, 2]])
def test_a_game_with_resignations_is_imported_and_exported_as_it_was(seats):
    record = game_with_resignations(*seats)
    assert (record["version"], record["result"]["ranks"][0]) == (2, 3)
    versions = imported(record)
    assert list(versions[-1].table.resigned) == seats
    assert exported(versions[-1].table, [version.entry for version in versions]) == record


@pytest.mark.parametrize("seats", [[0], [0, 2]])
def test_a_record_in_which_someone_resigned_and_won_is_refused(seats):
    record = under_other_rules(game_with_resignations(*seats))
    record["result"]["ranks"] = [1, 2, 3]
    with refused("record_damaged"):
        imported(record)


def test_a_record_in_which_someone_plays_on_after_resigning_is_refused():
    record = game_with_resignations(0)
    next(step for step in record["steps"] if step.get("by") == "bot")["by"] = "player"
    with refused("record_moves"):
        imported(record)
