import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.guide import follow_guide, seat_of, start_learning
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, from_menu, game_card, give_name, top_line
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import CAESAR, started_table
from tests.rig.games import FULL_GAMES, each_game
from tests.rig.server import eventually

COVERED = """(card) => {
  const own = card.getBoundingClientRect();
  const board = document.querySelector('.stage').getBoundingClientRect();
  return own.top < board.bottom - 1 && own.left < board.right - 1;
}"""


def guide(page):
    return page.get_by_role("complementary", name="Guide")


def assert_may_move(site, page):
    expect(top_line(page)).to_contain_text("Your turn")
    player, code = seat_of(site, page)
    assert player.state(code)["you"]["actions"]
    expect(page.get_by_role("dialog")).to_have_count(0)


@each_game("caesars-empire", among=GAMES)
def test_two_clicks_and_a_name_lead_to_the_first_move_against_bots(site, open_page, game):
    page = open_page(site.url)
    button(game_card(page, GAMES[game].title), "Play against bots").click()
    give_name(page, "Livia")
    assert_may_move(site, page)
    expect(page.get_by_role("list", name="Players").locator(".player")).to_have_count(3)
    expect(page).to_have_title(re.compile("Your turn"))
    expect(guide(page)).to_have_count(0)
    from_menu(page, "Show the guide")
    expect(guide(page)).to_contain_text("1 of")


@pytest.mark.parametrize("game", FULL_GAMES)
@pytest.mark.long
def test_a_guide_leads_from_two_clicks_and_a_name_to_free_play(site, open_page, game):
    page = open_page(site.url, phone=list(GAMES).index(game) % 2 == 0)
    start_learning(page, GAMES[game].title)
    expect(guide(page)).to_contain_text("1 of")
    assert_may_move(site, page)

    def check(lesson):
        card = guide(page)
        assert not any(slip in card.inner_text() for slip in ("undefined", "NaN", "[object")), lesson
        assert not card.evaluate(COVERED), lesson
        if card.get_attribute("data-points") is not None:
            expect(page.locator(".guide-ring").first, lesson).to_be_in_viewport()

    walk = follow_guide(page, check)
    assert walk.moves >= 2
    expect(guide(page)).to_contain_text("You are on your own now")
    button(page, "Play on").click()
    expect(guide(page).get_by_role("progressbar")).to_have_count(0)


@pytest.mark.long
def test_by_keyboard_the_game_waits_for_the_reader_who_can_go_back_reload_and_skip(site, open_page):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy", "easy"], game=CAESAR)
    page = open_page(f"{site.url}/t/{code}?learn", player=livia)
    expect(button(page, "Next")).to_be_focused()
    keys = Keyboard(page)
    keys.press("Enter")
    keys.hear("Guide: Cities within reach.")
    assert_accessible(page, without=[".board", ".players", ".talk"])
    keys.press("Enter")
    keys.hear("Try: Build from")
    expect(page.locator(".board [data-suggested]").filter(visible=True).first).to_be_visible()

    keys.activate("button", "Hint")
    keys.activate("button", "Play it")
    keys.hear("1 point for each road")
    expect(button(page, "Next")).to_be_focused()
    eventually(lambda: livia.first_move(code))
    expect(button(page, "Next")).to_have_attribute("data-awaited", "true")
    expect(top_line(page)).not_to_contain_text("Your turn")

    keys.activate("button", "Back")
    expect(guide(page)).to_contain_text("Cities within reach")
    page.goto(f"{site.url}/t/{code}")
    expect(guide(page)).to_contain_text("The way back to Rome pays")

    button(page, "Skip the guide").click()
    button(page, "Keep the guide").click()
    expect(guide(page)).to_contain_text("The way back to Rome pays")
    button(page, "Skip the guide").click()
    button(guide(page), "Close").click()
    expect(guide(page)).to_have_count(0)
    from_menu(page, "Show the guide")
    expect(guide(page)).to_contain_text("The way back to Rome pays")
    expect(button(page, "Next")).to_be_focused()


def test_a_lesson_that_opens_under_a_hint_takes_the_focus_once_the_hint_is_gone(site, open_page):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy", "easy"], game=CAESAR)
    page = open_page(f"{site.url}/t/{code}?learn", player=livia)
    unanswered = []
    page.route("**/hint", lambda route: unanswered.append(route))
    keys = Keyboard(page)
    keys.activate("button", "Next")
    keys.hear("Guide: Cities within reach.")
    keys.press("Enter")
    expect(top_line(page)).to_contain_text("Your turn")

    keys.activate("button", "Hint")
    expect(guide(page)).to_be_hidden()
    livia.do(code, "act", **livia.first_move(code))
    keys.hear("1 point for each road")
    keys.activate("button", "Dismiss the hint")
    expect(button(page, "Next")).to_be_focused()
    for route in unanswered:
        route.abort()


def test_the_guides_suggestion_becomes_the_hint_and_goes_with_the_move_before_its_ack(site, open_page):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy", "easy"], game=CAESAR)
    page = open_page(f"{site.url}/healthz", player=livia)
    SocketTap(page).lose_incoming = ("ack",)
    page.goto(f"{site.url}/t/{code}?learn")
    keys = Keyboard(page)
    keys.activate("button", "Next")
    keys.hear("Guide: Cities within reach.")
    keys.press("Enter")
    keys.hear("Try: Build from")
    asked_again = []
    page.route("**/hint", lambda route: asked_again.append(route))

    keys.activate("button", "Hint")
    keys.reach("button", "Play it").press("Enter")
    keys.hear("1 point for each road")
    expect(button(page, "Next")).to_be_focused()
    assert not asked_again
