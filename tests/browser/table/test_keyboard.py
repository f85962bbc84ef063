"""What the frame does for every game, for players without sight or mouse."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.keyboard import Keyboard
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


def test_chat_moves_and_then_the_turn_are_announced_once_on_any_tab(site, open_page):
    code, first, second = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=second, phone=True)
    keys = Keyboard(page)
    keys.activate("button", "Go to the players")
    expect(page.get_by_role("region", name="Players")).to_be_focused()

    second.do(code, "chat", text="Ave")
    first.do(code, "chat", text="Salve")
    take_turn(code, first)
    chat, *moves, turn = keys.hear("Your turn")
    assert chat.endswith(": Salve")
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
