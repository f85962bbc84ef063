"""Every building against the rulebook's entry, copied here apart from components.toml."""

import pytest

from app.games.provincia_romana.model.actions import Activate, Build, Buy, EndTurn
from app.games.provincia_romana.views.previews import Preview
from app.games.provincia_romana.views.prospects import Barred, Offer, Ready, Short
from tests.games.provincia_romana.positions import COASTAL, GIORGIO, PIERO, RULES, Table

GOODS = "clay", "wood", "stone", "gold"
UNIQUE, MANY = True, False

# Copies; cost in clay, wood, stone and gold; prestige; uniqueness; what it does.
ENTRIES = {
    "aquaeductus": (3, (0, 0, 9, 0), 10, UNIQUE, {"each round": {"morale": 1}}),
    "armamentarium": (2, (0, 2, 0, 1), 2, UNIQUE, {"built": {"defence": 1}}),
    "amphiteatrum": (3, (3, 0, 6, 0), 8, UNIQUE, {"built": {"morale": 1}}),
    "aurifex": (6, (1, 1, 1, 0), 2, MANY, {"each round": {"gold": 1}}),
    "carchesium": (6, (1, 2, 0, 2), 2, UNIQUE, {"built": {"discounts": 4}}),
    "circus": (3, (2, 2, 9, 1), 12, UNIQUE, {"built": {"morale": 1}}),
    "colosseum": (3, (1, 0, 7, 2), 9, UNIQUE, {"built": {"morale": 1}}),
    "domus": (6, (2, 1, 0, 0), 3, MANY, {}),
    "fodina": (6, (0, 2, 0, 0), 2, MANY, {"each round": {"stone": 1}}),
    "fons": (6, (2, 0, 1, 0), 3, MANY, {}),
    "fornax_lateris": (8, (0, 1, 1, 1), 2, MANY, {"each round": {"clay": 1}}),
    "forum": (3, (0, 1, 6, 1), 6, UNIQUE, {}),
    "horreum": (6, (1, 1, 0, 2), 0, UNIQUE, {"built": {"storage": 4}}),
    "hortus": (6, (0, 0, 0, 6), 8, MANY, {"built": {"morale": 1}}),
    "insula": (6, (0, 9, 0, 0), 10, MANY, {"built": {"morale": 1}}),
    "lignator": (6, (0, 0, 0, 1), 2, MANY, {"each round": {"wood": 1}}),
    "officina": (2, (0, 1, 0, 2), 2, UNIQUE, {"built": {"military": 1}}),
    "pons": (4, (1, 4, 0, 0), 5, UNIQUE, {}),
    "portus": (4, (1, 4, 0, 0), 5, UNIQUE, {}),
    "puteus": (3, (2, 0, 0, 1), 3, MANY, {}),
    "stabulum": (2, (1, 2, 0, 0), 2, UNIQUE, {"built": {"military": 1}}),
    "statua": (3, (0, 0, 8, 0), 7, UNIQUE, {}),
    "strata": (8, (2, 0, 2, 0), 4, MANY, {}),
    "emporium": (4, (2, 1, 1, 0), 2, UNIQUE, {"activated": {"gold": 4}}),
    "exercitatio": (2, (0, 1, 0, 1), 2, UNIQUE, {"activated": {"military": 1}}),
    "mola": (2, (0, 1, 0, 1), 2, MANY, {"activated": {"morale": 1}}),
    "statio": (4, (2, 2, 0, 0), 2, MANY, {"activated": {"military": 2}}),
    "templum": (3, (4, 0, 8, 1), 11, UNIQUE, {"activated": {"morale": 1}}),
    "turris": (6, (0, 1, 0, 0), 2, MANY, {"activated": {"defence": 1}}),
    "via_mercatoris": (4, (1, 1, 0, 0), 2, MANY, {"activated": {"gold": 2}}),
    "villa": (2, (0, 1, 0, 0), 2, MANY, {"activated": {"gold": 1, "morale": 1}}),
    "vinea": (2, (1, 0, 0, 0), 2, MANY, {"activated": {"gold": 1, "morale": 1}}),
}


def cost_of(card):
    return {good: amount for good, amount in zip(GOODS, ENTRIES[card][1], strict=True) if amount}


def about_to_build(card):
    table = Table().give(GIORGIO, card, **cost_of(card)).playing()
    if card == "portus":
        table.state.cities[GIORGIO].board = COASTAL
    if card == "horreum":
        table.state.cities[GIORGIO].buildings = ()
    return table


def changes(table, action):
    def measure():
        city = table.city(GIORGIO)
        perks = {"military": city.perks.military, "storage": city.perks.storage}
        return (
            city.stock.amounts() | perks | {"prestige": city.prestige, "discounts": len(city.perks.discounts)}
        )

    before = measure()
    table.act(GIORGIO, action)
    return {name: value - before[name] for name, value in measure().items() if value != before[name]}


def test_the_box_holds_these_buildings():
    assert {card.id: card.copies for card in RULES.box.buildings.values()} == {
        card: entry[0] for card, entry in ENTRIES.items()
    }


@pytest.mark.parametrize("card", ENTRIES)
def test_cost_prestige_and_effect(card):
    *_, prestige, _, effects = ENTRIES[card]
    table = about_to_build(card)
    paid = {good: -amount for good, amount in cost_of(card).items()}
    earned = {"prestige": prestige} if prestige else {}
    assert changes(table, Build(card)) == paid | earned | effects.get("built", {})
    assert table.hand(GIORGIO) == []

    table.give(GIORGIO, built=["villa" if card == "turris" else "turris"]).activating()
    if "activated" in effects:
        assert changes(table, Activate(card)) == effects["activated"] | {"prestige": -1}
    table.refuses(GIORGIO, Activate(card), "nothing_to_activate")
    assert changes(table, EndTurn()) == effects.get("each round", {})


@pytest.mark.parametrize("card", ENTRIES)
def test_one_good_short_is_refused_with_what_is_missing(card):
    for good, amount in cost_of(card).items():
        table = about_to_build(card).give(GIORGIO, **{good: amount - 1})
        table.refuses(GIORGIO, Build(card), "cannot_pay", **{good: 1})
        assert table.private(GIORGIO).prospects[card].missing == {good: 1}


@pytest.mark.parametrize("card", ENTRIES)
def test_a_second_copy(card):
    table = about_to_build(card).give(GIORGIO, built=[card])
    if ENTRIES[card][3] is UNIQUE:
        table.refuses(GIORGIO, Build(card), "unique_built", card=card)
        assert table.private(GIORGIO).prospects[card] == Barred("unique_built")
    else:
        assert table.act(GIORGIO, Build(card)).city(GIORGIO).prestige == 2 * ENTRIES[card][2]


@pytest.mark.parametrize(("built_for", "card"), [("pons", "portus"), ("portus", "pons")])
def test_inland_cities_build_no_harbour_and_coastal_ones_no_bridge(built_for, card):
    table = about_to_build(built_for).give(GIORGIO, card)
    table.refuses(GIORGIO, Build(card), "wrong_city", card=card)
    assert table.private(GIORGIO).prospects[card] == Barred("wrong_city")


def test_only_a_building_in_hand_is_built_and_only_in_ones_own_phase_two():
    table = Table().give(GIORGIO, "lignator", "legio", gold=9).give(PIERO, "lignator", gold=9)
    table.refuses(GIORGIO, Build("lignator"), "wrong_phase")
    table.playing().refuses(PIERO, Build("lignator"), "not_your_turn")
    table.refuses(GIORGIO, Build("hortus"), "not_in_hand")
    table.refuses(GIORGIO, Build("legio"), "wrong_use")


def test_architectus_takes_off_one_material_of_the_players_choice_but_no_gold():
    table = (
        Table().give(GIORGIO, "fornax_lateris", favours=["architectus"], wood=1, stone=1, gold=1).playing()
    )
    table.refuses(GIORGIO, Build("fornax_lateris", "gold"), "no_discount")
    table.refuses(GIORGIO, Build("fornax_lateris", "clay"), "no_discount")
    assert table.act(GIORGIO, Build("fornax_lateris", "stone")).goods(GIORGIO) == {"stone": 1}


def test_carchesium_takes_off_gold_too_but_not_from_its_own_cost():
    table = Table().give(GIORGIO, "carchesium", "lignator", clay=1, wood=2, gold=2).playing()
    table.refuses(GIORGIO, Build("carchesium", "gold"), "no_discount")
    table.act(GIORGIO, Build("carchesium")).act(GIORGIO, Build("lignator", "gold"))
    assert (table.hand(GIORGIO), table.goods(GIORGIO)) == ([], {})


def test_discounts_do_not_add_up():
    table = Table().give(GIORGIO, "statua", built=["carchesium"], favours=["architectus"] * 2, stone=6)
    table.playing().refuses(GIORGIO, Build("statua", "stone"), "cannot_pay", stone=1)


def test_two_gold_buy_one_wood_or_one_stone():
    table = Table().give(GIORGIO, gold=7).playing().act(GIORGIO, Buy(wood=1, stone=2))
    assert table.goods(GIORGIO) == {"wood": 1, "stone": 2, "gold": 1}
    table.refuses(GIORGIO, Buy(wood=1), "cannot_pay", gold=1)
    table.refuses(GIORGIO, Buy(), "nothing_chosen")


def test_a_purchase_is_cut_to_fit_and_refused_only_if_it_would_bring_nothing():
    table = Table().give(GIORGIO, gold=12, wood=8).playing()
    table.state.supply["stone"] = 1
    assert RULES.preview(table.state, GIORGIO, Buy(wood=2, stone=2)).lost == {"wood": 1, "stone": 1}
    assert table.act(GIORGIO, Buy(wood=2, stone=2)).goods(GIORGIO) == {"wood": 9, "stone": 1, "gold": 4}
    table.refuses(GIORGIO, Buy(wood=1), "store_full", material="wood", limit=9)
    table.refuses(GIORGIO, Buy(stone=1), "supply_short", material="stone", left=0)


def test_without_the_warehouse_a_city_takes_in_no_more_than_five_of_a_material():
    table = Table().give(GIORGIO, wood=5, stone=4, gold=2).playing()
    table.state.cities[GIORGIO].buildings = ()
    table.refuses(GIORGIO, Buy(wood=1), "store_full", material="wood", limit=5)
    table.give(GIORGIO, built=["fodina", "fodina", "lignator"]).end_phase()
    assert table.goods(GIORGIO) == {"wood": 5, "stone": 5, "gold": 1}


def test_the_view_offers_the_purchase_that_makes_a_card_playable():
    table = Table().give(GIORGIO, "forum", "domus", stone=5, gold=5).playing()
    prospects = table.private(GIORGIO).prospects
    assert prospects["forum"] == Short({"wood": 1, "stone": 1}, 0, Offer(Buy(wood=1, stone=1), {"gold": 4}))
    assert prospects["domus"] == Short({"clay": 2, "wood": 1}, 0, None)
    assert table.act(GIORGIO, Buy(wood=1, stone=1)).private(GIORGIO).prospects["forum"] == Ready()


def test_no_purchase_is_offered_that_would_use_up_the_gold_for_the_card():
    table = Table().give(GIORGIO, "forum", stone=5, gold=4).playing()
    assert table.private(GIORGIO).prospects["forum"].offer is None
    table.give(GIORGIO, favours=["architectus"])
    assert table.private(GIORGIO).prospects["forum"].offer == Offer(Buy(stone=1), {"gold": 2})


def test_a_preview_gives_cost_and_gain():
    table = about_to_build("officina")
    assert RULES.preview(table.state, GIORGIO, Build("officina")) == Preview(
        {"wood": -1, "gold": -2}, 2, 1, {}
    )
