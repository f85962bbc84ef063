from playwright.sync_api import expect

from app.notifications.wording import LANGUAGES
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, choose_language, game_card, give_name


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
    choose_language(page, "Deutsch")
    expect(page.get_by_text("The server does not answer.")).to_be_visible()
    expect(button(page, "Let a bot play for me")).to_be_visible()

    page.unroute("**/*.de.json")
    choose_language(page, "Deutsch")
    expect(button(page, "Einen Bot für mich spielen lassen")).to_be_visible()


def test_every_language_is_offered_under_its_own_name_on_the_narrowest_phone(site, open_page):
    page = open_page(f"{site.url}/clubs", phone=True)
    page.set_viewport_size({"width": 320, "height": 480})
    keys = Keyboard(page)
    keys.activate("button", "Language")
    offered = page.get_by_role("dialog").locator("button[lang]")
    assert sorted(each.get_attribute("lang") for each in offered.all()) == LANGUAGES
    expect(offered.last).to_be_in_viewport(ratio=1)
    expect(offered.and_(page.locator("[aria-current=true]:focus"))).to_have_text("English")
    assert_accessible(page)

    keys.activate("button", "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(button(page, "Sprache")).to_be_focused()
