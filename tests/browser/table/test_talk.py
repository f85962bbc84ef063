"""Table talk: bubbles, reactions, links, the call, and signs of unread lines."""

from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, switch
from tests.rig.client import started_table
from tests.rig.games import each_game


def test_a_line_is_a_bubble_with_its_link_and_can_be_read_apart_from_the_moves(site, open_page):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato)
    page = open_page(f"{site.url}/t/{code}", player=livia)
    log = page.get_by_role("log")
    expect(log).to_contain_text("The game begins.")
    cato.do(code, "chat", text="See https://ludi.test/a?b=1. Or javascript:alert(1)")
    expect(page.locator(".bubble")).to_have_count(1)
    expect(log.locator(".chat a")).to_have_attribute("href", "https://ludi.test/a?b=1")

    button(page, "Send applause").click()
    expect(log).to_contain_text("Livia: \N{CLAPPING HANDS SIGN}")
    button(page, "Chat only").click()
    expect(log).not_to_contain_text("The game begins.")
    expect(log.locator("time")).to_have_count(2)


def test_a_pinned_call_reaches_the_other_players_at_once(site, open_page):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato)
    pinner, other = (open_page(f"{site.url}/t/{code}", player=each) for each in (livia, cato))
    button(pinner, "Menu").click()
    pinner.get_by_role("textbox", name="Link to your call").fill("https://ludi.test/call")
    button(pinner, "Pin it").click()
    expect(other.get_by_role("link", name="Join the call ludi.test")).to_have_attribute(
        "href", "https://ludi.test/call"
    )
    assert_accessible(other, without=GAMES_OWN)


def test_the_home_page_marks_a_table_with_unread_lines_until_they_are_read(site, open_page):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = started_table(livia, cato)
    cato.do(code, "chat", text="Your move")
    page = open_page(site.url, player=livia)
    sign = page.get_by_role("img", name="Unread messages")
    sign.click()
    expect(page.get_by_role("log")).to_contain_text("Your move")
    page.go_back()
    expect(page.locator(".table-row")).to_be_visible()
    expect(sign).to_have_count(0)


def test_a_newcomer_among_friends_gets_the_guide_from_the_lobby_and_hints_from_the_host(site, open_page):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = livia.create()
    cato.do(code, "join")
    host, newcomer = (open_page(f"{site.url}/t/{code}", player=each) for each in (livia, cato))
    switch(newcomer, "This game is new to me").click()
    expect(newcomer.locator(".lobby-lesson")).to_contain_text("Rome")
    switch(host, "Give Cato hints").click()
    expect(switch(host, "Give Cato hints")).to_be_checked()
    livia.do(code, "start")
    expect(newcomer.locator(".guide")).to_be_visible()
    expect(button(newcomer, "Hint")).to_be_visible()
    expect(host.get_by_role("img", name="Has hints")).to_have_count(1)
    expect(host.locator(".guide, .hint-button")).to_have_count(0)


@each_game("alea-iacta-est")
def test_the_lobby_shows_a_lesson_although_the_game_has_not_begun(site, open_page, game):
    livia, cato = site.player("Livia"), site.player("Cato")
    code = livia.create(game)
    cato.do(code, "join")
    newcomer = open_page(f"{site.url}/t/{code}", player=cato)
    switch(newcomer, "This game is new to me").click()
    expect(newcomer.locator(".lobby-lesson b")).not_to_be_empty()
