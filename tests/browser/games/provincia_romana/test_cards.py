"""Playing cards and fighting the Gauls, in arranged positions."""

import re

from playwright.sync_api import expect

from app.games.provincia_romana.components import Bellum
from app.games.provincia_romana.model.actions import Conspire
from app.games.provincia_romana.model.effects import Ruin
from app.games.provincia_romana.model.state import Arming, Playing, Token
from app.games.provincia_romana.views.view import Stock
from tests.browser.games.provincia_romana.page import (
    FRAME,
    as_text,
    held,
    take_up,
)
from tests.games.provincia_romana.positions import GIORGIO, PIERO, Table, idle
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm, suggest
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, top_line
from tests.rig.browser.socket_tap import SocketTap


def test_a_coniuratio_is_answered_by_aediles(arranged):
    position = Table().give(GIORGIO, "coniuratio", gold=5).give(PIERO, "aediles", built=["forum"], gold=2)
    table = arranged(position.playing())
    giorgio, piero = table.open(GIORGIO), table.open(PIERO, phone=True)
    expect(held(piero, "aediles")).to_contain_text("Only as a reaction")

    keys = Keyboard(giorgio)
    keys.activate("button", re.compile(r"^Play: Coniuratio \(Conspiracy\), Affordable\. Costs 5 gold\."))
    expect(giorgio.locator("[data-confirm]")).to_have_count(0)
    assert_accessible(giorgio, without=FRAME)
    keys.activate("button", re.compile("^Destroy in the city of Piero: Forum"))
    keys.activate("button", "Confirm: Play Coniuratio against Forum of Piero")
    expect(top_line(piero)).to_contain_text("A conspiracy will destroy your building. Play Aediles")
    expect(as_text(giorgio)).to_contain_text("At stake in the city of Piero: Forum.")
    expect(giorgio.locator(".frame")).not_to_contain_text("Aediles")

    piero.locator(".pr-hand").get_by_role("button", name="Play: Aediles").tap()
    expect(piero.locator(".pr-preview").get_by_role("img")).to_have_accessible_name("−2 gold")
    confirm(piero)
    keys.hear("Piero saves the building with Aediles. That costs 2 gold.")
    expect(button(giorgio, "End turn")).to_be_focused()
    giorgio.locator(f"[data-visit='{PIERO}']").click()
    expect(giorgio.get_by_role("dialog").locator("[data-standing=forum]")).to_be_visible()
    assert Stock(*table.city(PIERO)["stock"]).gold == 0


def test_the_only_building_that_can_fall_shows_its_cost_before_it_is_given_up(arranged):
    position = Table().give(GIORGIO, "coniuratio", gold=5).give(PIERO, "legio", gold=2, stone=8)
    position.playing().act(GIORGIO, Conspire("coniuratio", PIERO, idle("horreum")))
    page = arranged(position).open(PIERO)
    expect(top_line(page).get_by_role("img", name="−3 stone")).to_be_visible()


def test_a_card_says_what_is_missing_and_one_tap_buys_it(arranged):
    position = Table().give(GIORGIO, "statua", "domus", "portus", stone=6, wood=1, gold=4)
    table = arranged(position.playing())
    page = table.open(GIORGIO)
    expect(held(page, "portus")).to_contain_text("Not for this city")
    expect(held(page, "domus").get_by_role("button")).to_have_accessible_name(re.compile("Missing: 2 clay"))
    page.get_by_role("button", name="Buy 2 stone for 4 gold").click()
    expect(page.locator(".pr-preview").get_by_role("img")).to_have_accessible_name("−8 stone and +7 prestige")
    page.locator("[data-confirm]").dblclick(delay=150)
    expect(page.locator(".pr-city [data-standing=statua]")).to_be_visible()

    page.locator("[data-piece=buy-wood]").click(force=True)
    expect(page.get_by_text("You are short of 2 gold.")).to_be_visible()
    expect(page.locator("[data-end-turn]")).to_be_visible()


def test_a_card_chosen_while_a_move_is_sent_stays_chosen_and_says_what_would_be_lost(arranged):
    position = Table().give(GIORGIO, "commercium_wood_stone_bulk", "aurifex", clay=1, wood=3, stone=8)
    table = arranged(position.playing())
    page = table.open(GIORGIO)
    socket = SocketTap.reloading(page)
    take_up(page, "aurifex")
    socket.lose_outgoing = {"act"}
    page.locator("[data-confirm]").click()
    take_up(page, "commercium_wood_stone_bulk")
    socket.lose_outgoing = ()
    socket.cut()
    expect(page.locator(".pr-city [data-standing=aurifex]")).to_be_visible()
    expect(page.locator(".pr-lost").get_by_role("img")).to_have_accessible_name("1 stone")
    confirm(page)
    assert table.city(GIORGIO)["stock"][:3] == [0, 0, 9]


def test_a_hinted_purchase_for_a_card_is_marked_where_one_tap_makes_it(arranged):
    table = arranged(Table().give(GIORGIO, "statua", stone=6, gold=4).playing(), hints=True)
    page = table.open(GIORGIO)
    suggest(page, table.players[GIORGIO], table.code, {"type": "buy", "wood": 0, "stone": 2})
    expect(page.locator(".board [data-suggested]")).to_have_accessible_name(re.compile("^Buy 2 stone"))


def test_a_first_fight_from_the_choice_of_a_token_to_the_building_that_falls(arranged):
    position = Table(2).give(GIORGIO, built=["forum", "fons", "mola"], morale=1).give(PIERO, morale=10)
    position.state.round, position.state.phase = 6, Arming((GIORGIO, PIERO))
    position.state.cities[GIORGIO].tokens = [Token(PIERO, -2), Token(PIERO, -2)]
    position.state.cities[PIERO].tokens = [Token(PIERO, 1)] * 2
    table = arranged(position, bellum=[Bellum(6, 5, (Ruin("civic"),))])
    page, piero = table.open(GIORGIO, phone=True, locale="de-DE"), table.players[PIERO]
    expect(page.locator(".pr-tip")).to_contain_text("Wer schwächer ist als die Gallier")
    page.get_by_role("button", name="Ansehen, was die Gallier bringen können").tap()
    expect(page.get_by_role("dialog")).to_contain_text("ein ziviles Gebäude")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Setzen: −2 für Piero").last.tap()
    piero.do(table.code, "act", **piero.first_move(table.code))
    expect(page.locator(".player.to-play")).to_have_count(1)
    expect(page.locator(".pr-piece[aria-pressed=true]")).to_have_count(1)
    confirm(page)

    expect(page.locator(".pr-stand-outcome")).to_have_text(["Besiegt", "Hält stand"])
    expect(page.locator(".pr-fight").get_by_role("img", name="−2 für Piero und +1 für Piero")).to_be_visible()
    page.locator("[data-continue]").tap()
    expect(top_line(page)).to_contain_text("Wähle das Gebäude, das die Gallier zerstören.")
    expect(page.locator(".pr-tip")).to_have_count(0)
    page.get_by_role("button", name="Opfern: Fons").tap()
    assert_accessible(page, without=FRAME)
    confirm(page)
    expect(held(page, "fons")).to_be_visible()

    page.get_by_role("button", name="Für 1 Prestige aktivieren: Mola").tap()
    assert_accessible(page, without=FRAME)
    page.get_by_role("button", name="Den Kampf der Runde 6 noch einmal ansehen").tap()
    expect(page.locator(".pr-fight")).to_be_visible()


def test_the_end_says_which_tie_break_decided(arranged):
    position = Table(2).give(GIORGIO, built=["pons"]).give(PIERO, built=["domus", "fodina"])
    position.state.phase = Playing((GIORGIO,), last=True)
    page = arranged(position).open(GIORGIO)
    page.locator("[data-end-turn]").click()
    expect(page.locator("[data-tie]")).to_have_text(
        [f"Tie decided by the city's own building: {state}." for state in ("built", "not built")]
    )
