"""What the frame does for every game, for players without sight or mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.keyboard import LISTEN, Keyboard
from tests.rig.browser.positions import game_of_two
from tests.rig.client import take_turn
from tests.rig.server import eventually

HOLD_FRAMES = """
  window.held = null;
  window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
      super.onmessage = ({ data }) => (held ? held.push(JSON.parse(data)) : hear({ data }));
      window.release = (losing) => {
        const frames = held.filter(({ type }) => !(losing && type === "patch"));
        held = null;
        for (const frame of frames) hear({ data: JSON.stringify(frame) });
      };
    }
  };
"""

NOTE_ADDITIONS = """() => {
  window.additions = [];
  document.querySelectorAll('.announcer > *').forEach((region, index) =>
    new MutationObserver((changes) => {
      for (const { children } of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        additions.push([index, [...children].map((line) => line.textContent)]);
    }).observe(region, { childList: true }));
}"""


def test_chat_moves_and_then_the_turn_are_announced_once_on_any_tab(site, open_page):
    code, first, second = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=second, phone=True)
    keys = Keyboard(page)
    keys.activate("button", "Go to the players")
    expect(page.get_by_role("region", name="Players")).to_be_focused()

    second.do(code, "chat", text="Ave")
    first.do(code, "chat", text="Salve")
    take_turn(code, first)
    assert not any("Ave" in sentence for sentence in keys.hear(": Salve"))
    *moves, turn = keys.hear("Your turn")
    assert sum("reaches" in move for move in moves) == 1
    assert turn == f"Your turn. {page.locator('.top-line-prompt').inner_text()}"
    expect(page.get_by_role("heading", name="Board as text")).to_be_attached()


def test_the_focus_stays_near_when_its_control_goes(site, open_page):
    code, first, _ = game_of_two(site, hints=True)
    page = open_page(f"{site.url}/t/{code}", player=first)
    keys, board = Keyboard(page), page.get_by_role("region", name="Board", exact=True)

    keys.activate("button", "Menu")
    keys.activate("button", "Board as text")
    expect(page.get_by_role("region", name="Board as text")).to_be_focused()
    assert_accessible(page, without=GAMES_OWN)
    keys.activate("button", "Close")
    expect(board).to_be_focused()

    keys.activate("button", "Hint")
    keys.activate("button", "Play it")
    keys.hear("reaches")
    expect(board).to_be_focused()


@pytest.mark.parametrize("patches", ["come at once", "are lost"])
@pytest.mark.long
def test_a_turn_that_went_round_between_two_drawings_is_announced(site, open_page, patches):
    code, first, second = game_of_two(site)
    page = open_page(f"{site.url}/healthz", player=first)
    page.add_init_script(HOLD_FRAMES)
    page.goto(f"{site.url}/t/{code}")
    expect(page.locator(".top-line")).to_contain_text("Your turn")
    keys = Keyboard(page)

    page.evaluate("held = []")
    take_turn(code, first)
    take_turn(code, second)
    version = first.look(code)["version"]
    eventually(lambda: page.evaluate("version => held.some((frame) => frame.version === version)", version))
    page.evaluate("losing => release(losing)", patches == "are lost")
    assert keys.hear("Your turn")[-1] == f"Your turn. {page.locator('.top-line-prompt').inner_text()}"


def test_what_is_said_at_once_is_one_addition_and_the_next_goes_to_another_region(site, open_page):
    """Orca speaks only the last of several additions to one region."""
    code, first, _ = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=first)
    prompt = "Choose a glowing city."
    expect(page.locator(".top-line")).to_contain_text(prompt)
    page.evaluate(NOTE_ADDITIONS)

    def regions():
        return [region for region, said in page.evaluate("additions") if said[-2:] == ["Your turn", prompt]]

    page.keyboard.press("Control+Shift+Digit1")
    eventually(regions)
    page.keyboard.press("Control+Shift+Digit1")
    eventually(lambda: len(regions()) == 2)
    assert len(set(regions())) == 2


def test_a_page_that_arrives_late_says_its_name(site, open_page):
    page = open_page(f"{site.url}/healthz")
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => ({LISTEN})())")
    page.goto(f"{site.url}/t/{site.player('Livia').create()}")
    Keyboard(page).hear("Caesar's Empire")


def test_a_dialog_takes_the_focus_before_its_field_and_loses_no_key(site, open_page):
    page = open_page(f"{site.url}/t/{site.player('Cato').create()}")
    Keyboard(page).reach("button", "Take a seat")
    page.evaluate("focused = []; addEventListener('focusin', ({ target }) => focused.push(target.localName))")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("Livia")
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Livia")
    assert page.evaluate("focused")[-2:] == ["dialog", "input"]


def test_a_clock_gives_its_time_and_a_hint_is_announced_with_its_dice(site, open_page):
    code, first, _ = game_of_two(site, game="alea-iacta-est", hints=True, pace={"type": "live", "minutes": 9})
    page = open_page(f"{site.url}/t/{code}", player=first)
    keys = Keyboard(page)
    keys.activate("button", "Hint")
    assert re.fullmatch(r"Place (a )?\d.* in the \w+", keys.hear("Place ")[-1])
    # A name would be spoken instead of the time.
    expect(page.locator(".top-line").get_by_role("timer")).to_have_accessible_name("")
    expect(page.locator(".top-line").get_by_role("img", name="Time left")).to_be_visible()
