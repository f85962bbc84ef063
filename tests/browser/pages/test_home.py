import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, choose_language, game_card
from tests.rig.browser.positions import game_of_two
from tests.rig.clubs import Club

FIRST_PAGE_BUDGET = 150_000


def test_a_table_is_found_by_its_code_as_people_type_it(site, open_page):
    code = site.player("Livia").create()
    page = open_page(site.url, phone=True)
    field = page.get_by_role("textbox", name="Code or link")
    expect(field).to_be_in_viewport()

    field.fill("2222 2222")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("There is no table with that code.")
    assert_accessible(page)
    field.fill(f"{code[:4]}-{code[4:]}".lower())
    field.press("Enter")
    expect(page).to_have_url(f"{site.url}/t/{code}")
    page.go_back()
    expect(field).to_be_visible()


@pytest.mark.long
def test_links_work_with_the_punctuation_that_a_messenger_takes_for_a_part_of_them(site, open_page):
    livia = Club(site, 1).organiser
    [club] = livia.ok("GET", "/clubs")
    code, invite = livia.create(), livia.ok("GET", f"/clubs/{club['id']}")["invite"]
    page = open_page(f"{site.url}/t/{code}.")
    expect(button(page, "Take a seat")).to_be_visible()
    expect(page).to_have_url(f"{site.url}/t/{code}")
    page.goto(f"{site.url}/clubs#{invite}),")
    expect(page.get_by_role("heading", name=club["name"])).to_be_visible()
    page.goto(f"{site.url}/link#{livia.ok('POST', '/me/link')['token']}»")
    expect(page.get_by_role("main")).to_contain_text("Livia")


def test_a_game_against_bots_whose_start_is_cut_off_leaves_no_lobby(slow_site, open_page):
    livia = slow_site.player("Livia")
    page = open_page(slow_site.url, player=livia)

    def lose_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/v1/tables", lose_answer)
    button(game_card(page), "Play against bots").click()
    expect(page.get_by_text("The server does not answer.")).to_be_visible()
    assert [(table["status"], len(table["seats"])) for table in livia.listed("mine")] == [("playing", 3)]


@pytest.mark.long
def test_a_guests_console_shows_no_error(site, open_page):
    code, livia, _ = game_of_two(site)
    page, errors = open_page("about:blank"), []
    page.on("console", lambda line: line.type == "error" and errors.append((line.text, line.location["url"])))
    for path in ("", f"t/{livia.create()}", f"t/{code}", f"t/{code}?at=0", "clubs", "me", "history", "admin"):
        page.goto(f"{site.url}/{path}", wait_until="networkidle")
    assert not errors


def test_open_tables_come_and_go_by_themselves(site, open_page):
    tables = open_page(site.url).get_by_role("region", name="Open tables")
    host = site.player("Octavia")
    code = host.create(listed=True)
    expect(tables.get_by_role("link")).to_contain_text("Octavia")
    host.do(code, "configure", listed=False)
    expect(tables).to_have_count(0)


@pytest.mark.long
def test_a_newcomer_sees_little_and_a_regular_first_what_waits(site, open_page):
    page = open_page(site.url, phone=True)
    expect(game_card(page)).to_be_in_viewport()
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("Your history|Bots for you|Found a club"))

    _, mover, _ = game_of_two(site)
    page = open_page(site.url, player=mover, phone=True)
    expect(page.get_by_role("main")).to_contain_text(
        re.compile("Your turn.*Keep your games safe.*Found a club")
    )
    expect(game_card(page)).to_contain_text("Bots for you: Easy")
    mover.ok("POST", "/clubs", {"name": "Amici"})
    page.reload()
    expect(page.get_by_role("main")).to_contain_text(re.compile("Your turn.*Amici"))
    expect(page.get_by_role("link", name="Found a club")).to_have_count(0)


def test_a_game_that_waits_for_you_comes_first_however_old_it_is(site, open_page):
    code, mover, _ = game_of_two(site)
    for _ in range(32):
        mover.create()

    page = open_page(site.url, player=mover)
    rows = page.get_by_role("region", name="Your games").get_by_role("link")
    expect(rows.first).to_have_attribute("href", f"{site.url}/t/{code}")
    expect(page).to_have_title(re.compile("1 game waits for you"))
    assert_accessible(page)
    for shown in (24, 33):
        page.get_by_role("button", name="Show more").click()
        expect(rows).to_have_count(shown)

    mover.do(code, "act", **mover.first_move(code))
    expect(rows.first).to_contain_text("Others to play")
    expect(page).to_have_title("Ludi Romani")


def test_language_and_theme_follow_the_browser_until_they_are_switched(site, open_page):
    page = open_page(site.url, locale="de-AT", color_scheme="dark")
    expect(button(game_card(page, "Cäsars Imperium"), "Tisch eröffnen")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 19, 16)")

    page.get_by_role("button", name="Helles Design").click()
    choose_language(page, "English", "Sprache")
    page.reload()
    expect(button(game_card(page), "Create a table")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("body")).to_have_css("background-color", "rgb(239, 232, 218)")


def test_wrong_addresses_lead_back_home(site, open_page):
    page = open_page(f"{site.url}/t/22222222")
    expect(page.get_by_role("main")).to_contain_text("There is no table with that code.")
    page.goto(f"{site.url}/via/appia/antica")
    expect(page).to_have_title("No road leads here · Ludi Romani")
    assert_accessible(page)
    page.get_by_role("link", name="To the home page").click()
    expect(page).to_have_url(f"{site.url}/")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    button(page, "About").click()
    expect(page.get_by_role("dialog")).to_contain_text("made by a language model")
    assert_accessible(page)


def watch_loading(page, url):
    """The addresses that a page asks for, and what the Content-Security-Policy refuses it."""
    requested, refused = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("console", lambda line: "Content Security Policy" in line.text and refused.append(line.text))
    page.goto(url, wait_until="networkidle")
    return [address for address in requested if not address.startswith("data:")], refused


def test_the_first_page_is_small_and_all_our_own(site, open_page):
    page = open_page("about:blank")
    requested, refused = watch_loading(page, site.url)

    expect(button(game_card(page), "Create a table")).to_be_visible()
    assert not refused
    assert all(address.startswith(site.url) for address in requested)
    assert any(address.endswith(".woff2") for address in requested)
    assert (
        sum(len(gzip.compress(site.http.get(address).content)) for address in requested) < FIRST_PAGE_BUDGET
    )


@pytest.mark.long
def test_the_api_reference_needs_no_other_host(site, open_page):
    page = open_page("about:blank")
    requested, refused = watch_loading(page, f"{site.url}/docs")

    page.get_by_text("/api/v1/players", exact=True).click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
    assert_accessible(page)
    assert not refused
    assert all(address.startswith(site.url) for address in requested)
