from app.bots.forecast import Outcome
from app.bots.race import Race
from app.games import provincia_romana


def race_after(*gaps):
    """In each world, the second action is ahead by that gap, whatever luck both share."""
    race = Race(provincia_romana.GAME.heuristics, ["usual", "other"])
    for luck, gap in enumerate(gaps):
        margins = {"usual": luck, "other": luck + gap}
        race.record([Outcome(0.5, margins[each.action]) for each in race.running])
    return race


def test_a_small_gap_that_is_the_same_in_three_worlds_decides():
    assert [each.action for each in race_after(0.1, 0.1, 0.1).running] == ["other"]


def test_a_small_gap_that_varies_does_not():
    race = race_after(0.1, 0.2, 0.1)
    assert (len(race.running), race.over) == (2, False)
