import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, game_card, player_row
from tests.rig.client import CAESAR, started_table
from tests.rig.games import FULL_GAMES


def card(page):
    return page.get_by_role("complementary", name="Hint")


@pytest.mark.parametrize("game", [game for game in FULL_GAMES if game != CAESAR])
def test_a_hint_is_shown_on_the_board_and_played_with_one_tap(site, open_page, game):
    players = [site.player(name) for name in ("Livia", "Titus", "Julia")]
    code = started_table(*players, game=game, hints=True)
    mover = players[players[0].state(code)["turn"][0]]
    page = open_page(f"{site.url}/t/{code}", player=mover, phone=list(GAMES).index(game) % 2 == 0)
    marks = page.locator(".board [data-suggested]")

    button(page, "Hint").click()
    expect(card(page)).to_contain_text(re.compile(r"Estimated chance to win: .*\d+%"))
    expect(marks.last).to_be_in_viewport()
    version = mover.look(code)["version"]
    button(page, "Play it").click()
    expect(card(page)).to_be_hidden()
    expect(marks).to_have_count(0)
    assert mover.look(code)["version"] == version + 1


def test_a_hint_outlasts_chat_but_not_its_position(site, open_page):
    livia, titus = site.player("Livia"), site.player("Titus")
    code = livia.create()
    titus.do(code, "join")
    page = open_page(f"{site.url}/t/{code}", player=livia)
    page.get_by_role("switch", name="Hints", exact=True).click()
    button(page, "Start the game").click()
    expect(button(page, "Hint")).to_be_visible()
    while move := titus.first_move(code):
        titus.do(code, "act", **move)

    button(page, "Hint").click()
    expect(card(page).get_by_role("heading")).to_contain_text("Build from")
    expect(page.locator(".board [data-suggested]")).to_have_count(2)
    button(page, "Dismiss the hint").click()
    expect(page.locator("[data-suggested]")).to_have_count(0)
    button(page, "Hint").click()
    expect(card(page)).to_contain_text(re.compile(r"For \d roads?, you gain \d+ points? now"))
    assert_accessible(page, without=GAMES_OWN)
    titus.do(code, "chat", text="Take your time")
    expect(page.locator(".talk")).to_contain_text("Take your time")
    expect(button(page, "Play it")).to_be_visible()
    livia.do(code, "act", **livia.first_move(code))
    expect(card(page)).to_be_hidden()


def test_hard_bots_can_be_chosen_as_opponents_and_as_a_stand_in(slow_site, open_page):
    livia = slow_site.player("Livia")
    page = open_page(slow_site.url, player=livia)
    page.get_by_label("When you play against bots").select_option("hard")
    button(game_card(page, "Provincia Romana"), "Play against bots").click()
    expect(player_row(page, "Cato").get_by_role("img", name="Hard bot")).to_be_visible()
    expect(button(page, "Hint")).to_be_visible()
    button(page, "Menu").click()
    page.get_by_label("The bot that plays for you").select_option("hard")
    with livia.watch(page.url.split("/")[-1]) as table:
        button(page, "Let a bot play for me").click()
        while table.state["table"]["seats"][0]["bot"] != "hard":
            table.receive()
