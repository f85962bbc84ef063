from playwright.sync_api import expect

from tests.rig.browser.pages import button, game_card, give_name


def test_a_visitor_fetches_one_language_and_keeps_it_when_another_cannot_be_had(site, open_page):
    page = open_page("about:blank")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site.url)
    button(game_card(page), "Play against bots").click()
    give_name(page, "Livia")
    button(page, "Menu").click()
    expect(button(page, "Let a bot play for me")).to_be_visible()
    assert {address.split(".")[-2] for address in requested if "/messages-" in address} == {"en"}

    page.route("**/*.de.json", lambda route: route.abort())
    button(page, "Deutsch").click()
    expect(page.get_by_text("The server does not answer.")).to_be_visible()
    expect(button(page, "Let a bot play for me")).to_be_visible()

    page.unroute("**/*.de.json")
    button(page, "Deutsch").click()
    expect(button(page, "Einen Bot für mich spielen lassen")).to_be_visible()
