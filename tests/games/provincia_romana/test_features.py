"""What the hard bot sees in a position."""

import pytest

from app.games.provincia_romana.bot.features import read
from tests.games.provincia_romana.positions import GIORGIO, PIERO, RULES, Table


def last_turn(*hand, **city):
    table = Table(2).give(GIORGIO, *hand, **city).playing(last=True)
    table.state.round, table.state.fights = 6, (Table().fight(0),) * 4
    return table


def seen(table):
    return read(RULES, table.state).features[GIORGIO]


@pytest.mark.parametrize(
    ("hand", "city", "gain"),
    [
        (["statua"], {"stone": 7}, 0),
        (["statua"], {"stone": 7, "gold": 2}, 7 - 2 / 3),
        (["statua", "commercium_wood_stone"], {"stone": 5, "wood": 3}, 7),
        (["statua", "strata", "fons"], {"stone": 8, "clay": 4}, 7),
        (["forum", "strata", "fons"], {"stone": 9, "clay": 4, "wood": 1, "gold": 1}, 13 - 1 / 3),
        (["hortus"], {"gold": 5, "built": ["carchesium"]}, 8 - 5 / 3),
        (["hortus"], {"gold": 5, "favours": ["architectus"]}, 0),
        (["hortus", "strata"], {"gold": 4, "clay": 2, "stone": 2, "built": ["carchesium"]}, 4),
    ],
    ids=["short", "bought", "traded", "either", "all", "discount", "other discount", "one discount each"],
)
def test_it_knows_what_the_last_turn_can_pay_for(hand, city, gain):
    assert seen(last_turn(*hand, **city)).last_gain == pytest.approx(gain)


def test_a_conspiracy_is_worth_the_rivals_best_building_unless_that_is_protected():
    table = last_turn("coniuratio", gold=5).give(PIERO, built=["domus", "insula"], gold=2)
    assert seen(table).last_gain == pytest.approx(10 - 5 / 3)
    assert seen(table.give(PIERO, "aediles")).last_gain == 0


def test_a_search_for_a_building_is_worth_more_with_goods_to_build_it():
    poor, rich = (seen(last_turn("consuetudo", gold=2, stone=stone)).last_gain for stone in (0, 9))
    assert poor == 0
    assert 2 < rich < 10


def test_a_small_building_shields_a_great_one_from_the_gauls():
    def at_stake(*built):
        table = Table(2).give(GIORGIO, built=built, morale=1).playing()
        table.state.round, table.state.fights = 6, (Table().fight(0),) * 3
        return seen(table).at_stake

    assert at_stake("insula", "domus") < at_stake("insula")
