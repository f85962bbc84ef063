"""What the frame does for every game, for players without sight or mouse."""

from playwright.sync_api import expect

from tests.rig.axe import GAMES_OWN, assert_accessible
from tests.rig.client import in_turn, started_table, take_turn
from tests.rig.keyboard import Keyboard


def test_chat_moves_and_then_the_turn_are_announced_once_on_any_tab(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players)
    first, second = in_turn(code, *players)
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
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players, hints=True)
    first, _ = in_turn(code, *players)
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
