"""Every Senate card's cost and effect."""

from collections import Counter

import pytest

from app.games.provincia_romana.model.actions import (
    Bribe,
    Buy,
    Conspire,
    EndTurn,
    Extort,
    GiveUp,
    Invoke,
    Keep,
    Protect,
    Trade,
)
from app.games.provincia_romana.model.effects import Ruin
from app.games.provincia_romana.model.events import UpkeepPaid
from app.games.provincia_romana.model.state import Over
from app.games.provincia_romana.views.prospects import Barred, Ready, Short
from tests.games.provincia_romana.positions import ALESSANDRA, GIORGIO, PIERO, RULES, Table, idle

COMMERCIUM = [card for card in RULES.box.senate.values() if card.name == "Commercium"]
PRICES = [
    (Invoke("architectus"), 4),
    (Extort("concussio", PIERO), 2),
    (Conspire("coniuratio", PIERO, idle("horreum")), 5),
    (Invoke("consuetudo"), 2),
    (Invoke("consul"), 3),
    (Invoke("legio"), 2),
    *((Invoke(f"gloria_{points}"), 2) for points in (2, 3, 4)),
    *((Invoke(f"patronus_{material}"), 1) for material in ("clay", "wood", "stone")),
]


def holding(*cards, **stock):
    return Table().give(GIORGIO, *cards, **stock).playing()


def discards(table):
    return table.state.piles["senate"].discards


def conspiracy_against_piero(*his_hand, gold=2):
    table = holding("coniuratio", gold=5).give(PIERO, *his_hand, built=["forum", "domus"], gold=gold)
    return table.act(GIORGIO, Conspire("coniuratio", PIERO, idle("forum")))


def test_the_box_holds_fifty_cards_of_twelve_kinds():
    assert Counter(RULES.box.senate[card].name for card in RULES.box.cards("senate")) == {
        "Aediles": 3,
        "Architectus": 4,
        "Commercium": 19,
        "Concussio": 1,
        "Coniuratio": 2,
        "Consuetudo": 2,
        "Consul": 2,
        "Corruptio": 2,
        "Gloria": 4,
        "Legio": 4,
        "Patronus": 3,
        "Praetor": 4,
    }


@pytest.mark.parametrize(("action", "gold"), PRICES, ids=[action.card for action, _ in PRICES])
def test_price(action, gold):
    holding(action.card, gold=gold - 1).refuses(GIORGIO, action, "cannot_pay", gold=1)
    table = holding(action.card, gold=gold)
    assert action in table.actions(GIORGIO)
    assert (table.act(GIORGIO, action).city(GIORGIO).stock.gold, table.hand(GIORGIO)) == (0, [])


@pytest.mark.parametrize(("card", "steps"), [("legio", 1), ("consul", 2)])
def test_troops_raise_the_defence_up_to_the_end_of_the_track(card, steps):
    table = holding(card, card, gold=6).act(GIORGIO, Invoke(card))
    assert (table.city(GIORGIO).stock.defence, discards(table)) == (steps, [card])
    assert table.give(GIORGIO, defence=5).act(GIORGIO, Invoke(card)).city(GIORGIO).stock.defence == 6


def test_architectus_stays_and_discounts_materials():
    city = holding("architectus", gold=4).act(GIORGIO, Invoke("architectus")).city(GIORGIO)
    assert (city.favours, city.perks.discounts) == (("architectus",), ("clay", "wood", "stone"))


@pytest.mark.parametrize("material", ["clay", "wood", "stone"])
def test_patronus_gives_materials_cut_to_fit(material):
    card = f"patronus_{material}"
    assert holding(card, gold=1).act(GIORGIO, Invoke(card)).goods(GIORGIO) == {material: 3}
    assert holding(card, gold=1, **{material: 8}).act(GIORGIO, Invoke(card)).goods(GIORGIO) == {material: 9}


@pytest.mark.parametrize("card", COMMERCIUM, ids=lambda card: card.id)
def test_commercium_is_free_and_trades_as_often_as_wanted(card):
    [(give, price)], [(get, amount)] = card.effect.give.items(), card.effect.get.items()
    table = holding(card.id, **{give: 2 * price})
    assert [a for a in table.actions(GIORGIO) if isinstance(a, Trade)] == [
        Trade(card.id, 1),
        Trade(card.id, 2),
    ]
    table.refuses(GIORGIO, Trade(card.id, 3), "cannot_pay", **{give: price})
    assert table.act(GIORGIO, Trade(card.id, 2)).goods(GIORGIO) == {get: 2 * amount}
    assert discards(table) == [card.id]


def test_a_trade_may_overflow_the_store_and_the_surplus_is_lost():
    card = "commercium_wood_stone_bulk"
    table = holding(card, wood=2, stone=7)
    supply = table.state.supply["stone"]
    assert (Trade(card, 1) in table.actions(GIORGIO), table.private(GIORGIO).prospects[card]) == (
        True,
        Ready(),
    )
    preview = RULES.preview(table.state, GIORGIO, Trade(card, 1))
    assert (preview.stock, preview.lost) == ({"wood": -2, "stone": 2}, {"stone": 1})
    assert table.act(GIORGIO, Trade(card, 1)).goods(GIORGIO) == {"stone": 9}
    assert table.state.supply["stone"] == supply - 2


def test_a_trade_brings_no_more_than_the_supply_has():
    card = "commercium_wood_stone_bulk"
    table = holding(card, wood=4)
    table.state.supply["stone"] = 5
    table.refuses(GIORGIO, Trade(card, 0), "nothing_chosen")
    assert table.act(GIORGIO, Trade(card, 2)).goods(GIORGIO) == {"stone": 5}


def test_a_trade_that_brings_nothing_more_is_legal_but_not_listed():
    card = "commercium_wood_stone_bulk"
    table = holding(card, wood=6, stone=5)
    assert [action.times for action in table.actions(GIORGIO) if isinstance(action, Trade)] == [1, 2]
    assert table.act(GIORGIO, Trade(card, 3)).goods(GIORGIO) == {"stone": 9}


@pytest.mark.parametrize(("stored", "in_supply"), [(9, 20), (0, 0)])
def test_no_purchase_is_offered_for_a_trade_that_would_bring_nothing(stored, in_supply):
    card = "commercium_wood_stone"
    table = holding(card, gold=2, stone=stored)
    table.state.supply["stone"] = in_supply
    assert table.private(GIORGIO).prospects[card] == Barred("no_room")


def test_the_purchase_offered_for_a_trade_makes_it_playable():
    card = "commercium_wood_stone_bulk"
    table = holding(card, gold=4, stone=6)
    assert table.private(GIORGIO).prospects[card].offer.purchase == Buy(wood=2)
    assert table.act(GIORGIO, Buy(wood=2)).private(GIORGIO).prospects[card] == Ready()


def test_a_second_gloria_may_be_played_and_only_the_best_counts_at_the_end():
    table = holding("gloria_3", "gloria_4", gold=4)
    table.act(GIORGIO, Invoke("gloria_4")).act(GIORGIO, Invoke("gloria_3"))
    assert table.city(GIORGIO).prestige == 0
    table.state.phase = Over()
    assert RULES.result(table.state).scores[GIORGIO] == 4


def test_praetor_is_free_and_covers_the_tax_of_this_round_only():
    table = holding("praetor", gold=1).act(GIORGIO, Invoke("praetor")).end_phase()
    assert (table.goods(GIORGIO), table.city(GIORGIO).stock.morale) == ({"gold": 1}, 5)
    assert discards(table) == ["praetor"]
    table.state.round = 4
    assert table.playing().end_phase().goods(GIORGIO) == {}


def test_corruptio_costs_any_three_materials_and_ends_the_tax_for_good():
    table = holding("corruptio", clay=1, stone=1, gold=1)
    assert table.private(GIORGIO).prospects["corruptio"] == Short({}, 1, None)
    table.refuses(GIORGIO, Bribe("corruptio", ("clay", "stone")), "material_count", count=3)
    table.refuses(GIORGIO, Bribe("corruptio", ("clay", "stone", "stone")), "cannot_pay", stone=1)
    table.give(GIORGIO, stone=2).act(GIORGIO, Bribe("corruptio", ("clay", "stone", "stone"))).end_phase()
    table.state.round = 4
    assert table.playing().end_phase().goods(GIORGIO) == {"gold": 1}
    assert [upkeep.exempt for upkeep in table.events(UpkeepPaid)] == [(GIORGIO,)] * 2


@pytest.mark.parametrize("relief", [[], ["praetor"], ["corruptio"]])
def test_the_target_of_concussio_pays_one_gold_whatever_else_they_have(relief):
    table = holding("concussio", gold=2).give(PIERO, favours=relief, gold=3)
    table.act(GIORGIO, Extort("concussio", PIERO)).end_phase()
    assert table.goods(PIERO) == {"gold": 2}
    assert "concussio" in table.city(PIERO).favours


def test_cards_are_aimed_only_at_what_a_rival_has():
    table = holding("concussio", "coniuratio", gold=9)
    table.refuses(GIORGIO, Extort("concussio", GIORGIO), "not_a_rival")
    table.refuses(GIORGIO, Conspire("coniuratio", 3, idle("horreum")), "not_a_rival")
    table.refuses(GIORGIO, Conspire("coniuratio", PIERO, idle("forum")), "no_such_building")
    for rival in table.state.cities[1:]:
        rival.buildings = ()
    assert table.private(GIORGIO).prospects["coniuratio"] == Barred("no_target")


def test_a_card_is_played_only_in_its_own_way():
    table = holding("aediles", "corruptio", "legio", "domus", gold=9)
    table.refuses(GIORGIO, Invoke("aediles"), "only_a_reaction")
    for action in Invoke("corruptio"), Trade("legio", 1), Invoke("domus"):
        table.refuses(GIORGIO, action, "wrong_use")
    table.refuses(GIORGIO, Invoke("consul"), "not_in_hand")


def test_coniuratio_sends_the_chosen_building_back_to_the_hand():
    table = conspiracy_against_piero()
    assert (table.hand(PIERO), table.city(PIERO).prestige) == (["forum"], 3)
    assert (table.turn, discards(table)) == ([GIORGIO], ["coniuratio"])


def test_coniuratio_may_hit_the_warehouse():
    table = holding("coniuratio", gold=5).act(GIORGIO, Conspire("coniuratio", ALESSANDRA, idle("horreum")))
    assert table.hand(ALESSANDRA) == ["horreum"]


def test_aediles_answer_a_conspiracy_out_of_turn_for_two_gold():
    table = conspiracy_against_piero("aediles", "legio")
    assert table.actions(PIERO) == [Protect("aediles"), GiveUp(idle("forum"))]
    table.refuses(GIORGIO, EndTurn(), "not_your_turn")
    table.refuses(PIERO, GiveUp(idle("domus")), "not_threatened")
    table.refuses(PIERO, Protect("legio"), "wrong_use")
    table.act(PIERO, Protect("aediles"))
    assert (table.city(PIERO).prestige, table.goods(PIERO), table.hand(PIERO)) == (9, {}, ["legio"])
    assert (table.turn, discards(table)) == ([GIORGIO], ["aediles", "coniuratio"])


def test_whoever_holds_any_senate_card_is_asked_and_others_cannot_tell_which():
    with_aediles, without = conspiracy_against_piero("aediles"), conspiracy_against_piero("legio")
    assert without.actions(PIERO) == [GiveUp(idle("forum"))]
    without.refuses(PIERO, Protect("aediles"), "not_in_hand")
    for viewer in GIORGIO, ALESSANDRA, None:
        assert with_aediles.seen_by(viewer) == without.seen_by(viewer)


def test_whoever_visibly_cannot_pay_for_aediles_is_not_asked():
    assert conspiracy_against_piero("aediles", gold=1).hand(PIERO) == ["aediles", "forum"]


def test_aediles_are_free_against_the_gauls_and_the_penalty_counts_as_paid():
    table = Table().give(PIERO, "aediles", built=["fodina", "domus"], favours=["corruptio"], morale=1)
    table.fight(4, Ruin("civic"), Ruin("production"))
    table.act(PIERO, Protect("aediles"))
    assert (table.city(PIERO).prestige, table.hand(PIERO), table.state.round) == (5, [], 3)


def test_against_the_gauls_too_whoever_holds_any_senate_card_is_asked():
    tables = [Table().give(PIERO, card, built=["domus"], morale=1) for card in ("aediles", "legio")]
    for table in tables:
        table.fight(4, Ruin("civic"))
        assert table.turn == [PIERO]
    for viewer in GIORGIO, ALESSANDRA, None:
        assert tables[0].seen_by(viewer) == tables[1].seen_by(viewer)


def test_consuetudo_keeps_one_of_ten_buildings_and_stacks_the_rest_in_secret():
    tables = [holding("consuetudo", gold=2).act(GIORGIO, Invoke("consuetudo")) for _ in range(2)]
    seen = tables[0].private(GIORGIO).searching
    assert (len(seen), tables[0].private(PIERO).searching) == (10, [])
    tables[0].refuses(GIORGIO, Keep(seen[0], tuple(seen[2:])), "not_those_cards")
    for table, (kept, *order) in zip(tables, [seen, seen[::-1]], strict=True):
        table.act(GIORGIO, Keep(kept, tuple(order)))
        assert (table.hand(GIORGIO), table.state.piles["buildings"].top) == ([kept], order)
        assert table.turn == [GIORGIO]
    assert tables[0].seen_by(PIERO) == tables[1].seen_by(PIERO)


@pytest.mark.parametrize(("discarded", "seen"), [(20, 10), (4, 7)])
def test_consuetudo_goes_on_into_the_discards_of_a_short_pile(discarded, seen):
    table = holding("consuetudo", gold=2)
    pile = table.state.piles["buildings"]
    pile.cards, pile.discards = ["forum"] * 3, ["domus"] * discarded
    table.act(GIORGIO, Invoke("consuetudo"))
    assert table.private(GIORGIO).searching == ["forum"] * 3 + ["domus"] * (seen - 3)


@pytest.mark.parametrize("left", [[], ["forum"]])
def test_consuetudo_asks_nothing_without_a_choice(left):
    table = holding("consuetudo", gold=2)
    table.state.piles["buildings"].cards = list(left)
    assert table.act(GIORGIO, Invoke("consuetudo")).hand(GIORGIO) == left
    assert EndTurn() in table.actions(GIORGIO)
