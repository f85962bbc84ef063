"""Caesar's Empire by keyboard and screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.caesars_empire.page import BESIDE_THE_CARD, FORK
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.keyboard import Keyboard
from tests.rig.client import in_turn, leave_to_bots, take_turn

DRAWING = [".ce-map > [aria-hidden]"]


@pytest.mark.long
def test_a_whole_game_by_keyboard_and_screen_reader(duel, whole_games):
    page = duel.open(duel.second)
    keys, text = Keyboard(page), page.get_by_role("region", name="Board as text")
    opening = duel.first.state(duel.code)
    rival = opening["table"]["seats"][opening["you"]["seat"]]["name"]

    def control(name):
        return page.get_by_role("button", name=re.compile(name))

    keys.activate("button", "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Rome")
    assert_accessible(page, without=DRAWING)
    keys.press("Escape")

    duel.build("roma-mediolanum")
    move = keys.hear("Your turn")[-2]
    assert re.fullmatch(
        rf"{rival} reaches Mediolanum with 1 road and takes \w+\. The way to Rome pays {rival} \d points?\.",
        move,
    )
    expect(text).to_contain_text("Lugdunum: Gallia, value 4")
    expect(text).to_contain_text(f"Roads to Mediolanum (1 road by {rival}). Free links to Syracusae (1 road)")
    assert_accessible(page, without=DRAWING)

    keys.reach("button", re.compile("^Eblana: .* Out of reach"))
    keys.activate("button", re.compile(r"^Dyrrachium: .* From Roma: 2 roads\. The way to Rome pays you"))
    expect(control("^Dyrrachium")).to_have_attribute("aria-pressed", "true")
    keys.hear("2 roads to Dyrrachium?")
    keys.press("Escape")
    expect(control("^Dyrrachium")).to_have_attribute("aria-pressed", "false")
    keys.activate("button", re.compile("^Tharros"))
    keys.activate("button", "Build from Roma to Tharros")
    keys.hear("reaches Tharros")

    duel.build(FORK[2])
    keys.activate("button", re.compile("^Narbo: .* You can build here"), key="Space")
    keys.press("Enter")
    keys.hear("reaches Narbo")
    expect(page.get_by_role("group", name="Map of the empire")).to_be_focused()

    duel.build(FORK[4])
    keys.hear("Your turn")
    keys.press("Tab")
    expect(control("You can build here").first).to_be_focused()
    keys.activate("button", re.compile("^Lugdunum: .* From Narbo"))
    keys.activate("button", "From Caesarodunum via Narbo: further back")
    expect(control("^From Caesarodunum via Narbo: 2 roads")).to_be_focused()
    keys.press("Escape")
    expect(control("^Lugdunum")).to_be_focused()
    keys.activate("button", re.compile("^Londinium: .* You can build here"))
    keys.activate("button", re.compile("^From Narbo via Caesarodunum: "))
    expect(control("^From Narbo via Caesarodunum: 2 roads.* 2 equally short ways")).to_be_focused()
    assert_accessible(page, without=BESIDE_THE_CARD)
    keys.press("Enter")
    keys.hear("Choose the way to Rome")
    expect(control("^Way .*Narbo")).to_be_focused()
    expect(text).to_contain_text("via Caesarodunum, Narbo and Tharros. The way to Rome pays you")
    assert_accessible(page, without=BESIDE_THE_CARD)
    keys.activate("button", re.compile("^Way .*Argentoratum"))
    keys.press("Enter")
    keys.hear("reaches Londinium")
    claim = duel.game["claims"][-1]
    assert claim["chain"] == ["narbo", "caesarodunum", "londinium"]
    assert "argentoratum" in claim["way"]["cities"]

    while not whole_games and len(duel.game["claims"]) < 26:
        take_turn(duel.code, in_turn(duel.code, duel.first, duel.second)[0])
    leave_to_bots(duel.code, duel.first)
    choices, end = (
        re.compile("You can build here|^Way "),
        page.get_by_role("heading", name=re.compile(" wins?")),
    )
    while True:
        expect(control(choices).or_(end).first).to_be_visible()
        if end.count():
            break
        chosen = keys.reach("button", choices)
        name = chosen.get_attribute("aria-label") or re.compile("^Way ")
        if chosen.get_attribute("aria-pressed") == "false":
            keys.press("Enter")
        keys.press("Enter")
        expect(page.get_by_role("button", name=name)).to_have_count(0)

    state = duel.second.state(duel.code)
    seat = state["you"]["seat"]
    expect(text).to_contain_text(f"(you): {state['result']['scores'][seat]} points")
    assert_accessible(page, without=DRAWING)
    keys.activate("button", re.compile(f"^{rival}'s board: .* roads? left"))
    owned = [claim for claim in state["game"]["claims"] if claim["seat"] != seat]
    expect(page.locator(".ce-tableau [data-treasure]")).to_have_count(len(owned))
    assert_accessible(page, without=DRAWING)
