"""What a laptop and a phone show of a full table, with our cards and with a host's own."""

from msgspec.structs import replace
from playwright.sync_api import expect

from app.games.provincia_romana.components import Building, SenateCard
from app.games.provincia_romana.model.actions import ChoosePile
from app.games.provincia_romana.model.effects import Disgrace, Glory, Income
from app.games.provincia_romana.model.state import Discarding
from tests.browser.games.provincia_romana.page import (
    FRAME,
    STANDARD,
    as_text,
    held,
    take_up,
)
from tests.games.provincia_romana.positions import GIORGIO, Table
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm, overflow
from tests.rig.browser.pages import top_line


def test_a_large_hand_lies_open_and_the_server_says_what_may_be_discarded(arranged):
    spare = ["vinea", "villa", "templum", "statua", "mola", "hortus", "forum", "fons", "aediles"]
    position = Table(6).give(GIORGIO, *spare, "aurifex", "domus", "fodina", "horreum")
    position.state.round, position.state.phase = 4, Discarding((GIORGIO,))
    page = arranged(position).open(GIORGIO)
    expect(page.locator(".pr-hand [data-lit]")).to_have_count(13)
    assert overflow(page) == [0, 0]
    widths = page.locator(".pr-hand li").evaluate_all(
        "cards => cards.map(card => Math.min(card.offsetWidth, card.querySelector('.pr-card').offsetWidth))"
    )
    assert min(widths) >= 96

    take_up(page, "horreum")
    expect(page.get_by_text("The warehouse cannot be discarded.")).to_be_visible()
    for card in spare:
        take_up(page, card)
    page.reload()
    expect(top_line(page)).to_contain_text("9 of 9 cards marked to discard.")
    assert_accessible(page, without=FRAME)
    confirm(page)
    expect(page.locator(".pr-hand li")).to_have_count(5)
    expect(held(page, "horreum")).to_be_visible()


def test_a_full_table_fits_a_laptop_and_a_phone(arranged):
    built = [
        "fodina",
        "fons",
        "domus",
        "forum",
        "pons",
        "turris",
        "villa",
        "strata",
        "hortus",
        "aurifex",
        "mola",
    ]
    position = Table(6).give(GIORGIO, *built[:8], built=built, favours=["gloria_3", "architectus"])
    table = arranged(position.act(GIORGIO, ChoosePile("buildings")))
    laptop = table.open(GIORGIO)
    expect(laptop.locator(".pr-tip")).to_contain_text("The most prestige after 6 rounds wins.")
    assert overflow(laptop) == [0, 0]

    phone = table.open(GIORGIO, phone=True, locale="de-DE")
    assert overflow(phone)[0] == 0
    sizes = phone.locator(".pr-board button:visible").evaluate_all(
        "buttons => buttons.map(button => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sizes) >= 44


def test_the_table_and_the_help_draw_a_host_s_own_cards(arranged):
    baths = Building(
        id="baths",
        name="<b>Thermae</b>",
        meaning="Baths",
        copies=1,
        category="civic",
        cost={"clay": 1},
        prestige=14,
    )
    goods = dict.fromkeys(["clay", "wood", "stone", "gold"], 1)
    crowded = replace(baths, id="crowded", name="Nundinae", cost=goods, effect=Income(goods))
    # Its id and name are also members of every JavaScript object.
    builder = SenateCard(
        id="constructor", name="Constructor", copies=1, cost={"gold": 1}, any_materials=2, effect=Glory(6)
    )
    position = Table(2).give(GIORGIO, "baths", "constructor", clay=1)
    for pile in position.state.piles.values():
        pile.cards = []
    changes = {
        "rounds": 8,
        "buildings": [*STANDARD.buildings, baths, crowded],
        "senate": [builder],
        "fallback_penalties": (Disgrace(7),),
    }
    page = arranged(position.playing(), **changes).open(GIORGIO)
    expect(page.locator(".pr-rounds li").last).to_contain_text("VIII")
    expect(as_text(page)).to_contain_text("Constructor, Missing: 1 gold. Costs 1 gold and any 2 materials.")
    expect(held(page, "constructor").locator(".pr-card-scene > .pr-drawing")).not_to_have_count(0)
    page.get_by_role("button", name="Build: <b>Thermae</b> (Baths), 14 prestige, Affordable.").click()
    confirm(page)
    expect(page.locator(".talk")).to_contain_text("Giorgio builds <b>Thermae</b>.")

    page.get_by_role("button", name="Rules").click()
    dialog = page.get_by_role("dialog")
    for words in ("failing that 7 prestige", "your best Constructor counts", "Pierluigi Frumusa"):
        expect(dialog).to_contain_text(words)
    expect(dialog).not_to_contain_text("Coniuratio")
    expect(dialog.get_by_role("figure")).to_have_count(5)
    assert_accessible(page)
    dialog.locator("summary", has_text="Buildings").click()
    expect(dialog.locator(".pr-reference .pr-card:visible")).to_have_count(34)
    cost, effect = (
        dialog.locator(".pr-card", has_text="Nundinae").locator(part).bounding_box()
        for part in (".pr-card-cost", ".pr-card-effect")
    )
    assert cost["y"] + cost["height"] <= effect["y"]
