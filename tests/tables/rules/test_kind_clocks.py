"""The time bank, rests and nudges."""

from random import Random

import pytest

from app.tables.model.commands import SetRest
from app.tables.model.pace import DAY, HOUR, MINUTE, SECOND, Bank, Daily, Live
from app.tables.rules.timing.waiting import deadlines, grace_ends, overdue
from tests.rig.offline_table import PLAYERS, OfflineTable, refused


def table(pace=None):
    return OfflineTable("caesars-empire", 2, **{"pace": pace} if pace else {})


def move(offline):
    offline.act_at_random(Random(0))


def left(offline, seat):
    return deadlines(offline.table)[seat] - offline.now


def rest(offline, seat, length, why="sleep"):
    return offline.send(PLAYERS[seat], SetRest(why, length))


def test_a_bank_loses_the_time_taken_and_gains_the_increment_up_to_its_cap():
    offline, seen = table(Bank(120, 30, 150)), []
    for spent in (100, 0, 0, 0, 0):
        offline.wait(spent * SECOND)
        move(offline)
        move(offline)
        seen.append(left(offline, 0) // SECOND)
    assert seen == [50, 80, 110, 140, 150]


def test_taking_a_move_back_takes_its_increment_back():
    offline = table(Bank(120, 30, 600))
    for _ in range(3):
        offline.wait(10 * SECOND)
        move(offline)
        offline.do(0, "take_back")
    assert left(offline, 0) == 90 * SECOND


def test_a_cap_below_the_bank_is_refused():
    with pytest.raises(ValueError, match="`cap` cannot be less"):
        Bank(120, 30, 60)


def test_clock_and_grace_stand_still_during_a_rest_which_the_table_sees():
    offline = table(Daily(1))
    offline.wait(20 * HOUR)
    rest(offline, 0, 8 * HOUR)
    assert rest(offline, 0, 8 * HOUR + SECOND) is None, "every node reports it"
    assert offline.views.shared["table"]["rests"][0] == {"why": "sleep", "until": 28 * HOUR}
    assert (deadlines(offline.table)[0], grace_ends(offline.table, 0)) == (DAY + 8 * HOUR, 2 * DAY + 8 * HOUR)


def test_a_turn_that_comes_during_a_holiday_starts_at_its_end_even_if_that_is_early():
    offline = table(Daily(1))
    rest(offline, 1, 5 * DAY, "holiday")
    move(offline)
    assert left(offline, 1) == 6 * DAY
    offline.wait(2 * DAY)
    rest(offline, 1, 0, "holiday")
    assert left(offline, 1) == DAY


def test_a_rest_counts_neither_at_a_live_table_nor_once_the_time_is_up():
    live, late = table(Live(5)), table(Daily(1))
    late.now += DAY
    assert (rest(live, 0, HOUR), rest(late, 0, HOUR), overdue(late.table, late.now)) == (None, None, [0])


def test_the_awaited_player_can_be_nudged_now_and_then_and_not_while_they_rest():
    offline = table()
    for by, seat, reason in [(1, 0, "nudge_too_soon"), (0, 1, "not_awaited"), (0, 0, "no_such_player")]:
        with refused(reason):
            offline.do(by, "nudge", seat=seat)
    offline.wait(2 * MINUTE)
    assert offline.do(1, "nudge", seat=0) == ["nudged"]
    offline.wait(6 * HOUR - 1)
    with refused("nudge_too_soon"):
        offline.do(1, "nudge", seat=0)
    rest(offline, 0, HOUR)
    with refused("resting"):
        offline.do(1, "nudge", seat=0)
    offline.wait(HOUR)
    assert offline.do(1, "nudge", seat=0) == ["nudged"]
