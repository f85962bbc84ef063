from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, confirm_that, give_name
from tests.rig.client import Client, started_table
from tests.rig.clubs import Club, concede


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def client_of(site, page):
    return Client(site, page.context.cookies()[0]["value"])


def test_friends_found_a_club_hold_a_night_and_see_the_ratings_move(site, open_page):
    livia = open_page(f"{site.url}/clubs", timezone_id="UTC")
    livia.get_by_role("textbox", name="The club's name").fill("<b>Amici</b>")
    button(livia, "Create").click()
    give_name(livia, "Livia")
    titus = open_page(
        livia.get_by_role("textbox", name="invitation link").input_value(),
        phone=True,
        timezone_id="Asia/Kolkata",
    )
    expect(titus.get_by_role("heading", name="<b>Amici</b>")).to_be_visible()
    button(titus, "Join the club").tap()
    give_name(titus, "Titus")
    expect(region(livia, "Play")).to_contain_text("Online: Livia and Titus")

    start = datetime.now(UTC) + timedelta(minutes=10)
    button(livia, "Plan a night").click()
    livia.get_by_label("Date and time").fill(f"{start:%Y-%m-%dT%H:%M}")
    livia.get_by_label("Link to your call").fill("meet.example.org/amici")
    button(livia, "Plan it").click()
    in_india = start + timedelta(hours=5, minutes=30)
    expect(region(titus, "Next game night")).to_contain_text(f"{in_india.hour}:{in_india:%M}")
    expect(titus.get_by_role("link", name="Join the call")).to_have_attribute(
        "href", "https://meet.example.org/amici"
    )
    button(titus, "Yes").tap()
    titus.get_by_role("textbox", name="Write to the club").fill("<i>Salve</i>")
    button(titus, "Send").tap()
    expect(region(livia, "Next game night")).to_contain_text("Coming (1): Titus")
    expect(region(livia, "Chat")).to_contain_text("<i>Salve</i>")
    assert_accessible(livia)

    button(livia, "Seat everyone").click()
    for page in (livia, titus):
        expect(page.get_by_text("This game counts for the club's ratings.")).to_be_visible()
    code, players = titus.url.rpartition("/")[2], [client_of(site, page) for page in (titus, livia)]
    host = titus if button(titus, "Start the game").count() else livia
    button(host, "Start the game").click()
    expect(titus.locator(".top-line")).to_be_visible()
    concede(code, *players)
    expect(region(titus, "Club ratings").get_by_role("listitem")).to_have_text(
        ["Titus1553 +53", "Livia1447 −53"]
    )

    titus.get_by_role("link", name="Back to <b>Amici</b>").tap()
    expect(region(titus, "Ratings").get_by_role("row", name="Titus")).to_contain_text("provisional11553")
    button(region(livia, "Same people, another game"), "Alea Iacta Est").click()
    button(titus.get_by_role("article", name="Livia asks for a rematch: Alea Iacta Est"), "Take a seat").tap()
    expect(livia.locator(".top-line")).to_be_visible()


@pytest.mark.long
def test_an_unsent_line_of_a_clubs_chat_outlasts_another_tab_and_a_reload(site, open_page):
    club = Club(site, 2)
    page = open_page(f"{site.url}{club.path}", player=club.organiser)
    page.get_by_role("textbox", name="Write to the club").fill("Friday?")
    page.get_by_role("link", name="Members", exact=True).click()
    page.go_back()
    page.reload()
    expect(page.get_by_role("textbox", name="Write to the club")).to_have_value("Friday?")


def test_an_invitation_by_name_shows_at_home_at_once(site, open_page):
    livia, titus = site.player("Livia"), site.player("Titus")
    started_table(livia, titus)
    titus.ok("PUT", "/me/colour", {"colour": "green"})
    home, lobby = (
        open_page(site.url, player=titus, phone=True),
        open_page(f"{site.url}/t/{livia.create()}", player=livia),
    )
    lobby.get_by_role("textbox", name="A name for the table").fill("Ides")
    button(lobby, "Name it").click()
    expect(lobby.get_by_role("heading", name="Ides")).to_be_visible()
    button(lobby, "Invite Titus").click()
    card = home.get_by_role("article", name="Livia invites you to Caesar's Empire")
    expect(card).to_contain_text("Ides")
    button(card, "Take a seat").tap()
    expect(button(home, "Green")).to_have_attribute("aria-pressed", "true")


@pytest.mark.long
def test_an_organiser_runs_a_season_from_a_phone(site, open_page):
    club = Club(site)
    livia, titus, julia = club.members
    club.result(julia, titus)
    page = open_page(f"{site.url}{club.path}?show=seasons", player=livia, phone=True)
    button(page, "New season").tap()
    page.get_by_role("textbox", name="Name").fill("Ver")
    page.get_by_role("combobox", name="Rounds").select_option("1")
    assert_accessible(page)
    button(page, "Create the season").tap()
    button(page, "Choose the players").tap()
    for name in ("Titus", "Julia"):
        page.get_by_role("checkbox", name=name).check()
    button(page, "Save").tap()
    expect(region(page, "Standings").get_by_role("row")).to_have_count(4)
    button(page, "Begin round 1").tap()
    for name in ("Titus", "Julia"):
        page.get_by_role("checkbox", name=name).check()
    button(page.get_by_role("dialog"), "Begin round 1").tap()
    page.wait_for_url("**/t/*")
    concede(page.url.rpartition("/")[2], titus, julia, livia)
    page.get_by_role("link", name="Back to Amici").tap()
    expect(region(page, "Seasons and ratings")).to_contain_text("TitusChampion of Ver")
    assert_accessible(page)

    page.get_by_role("link", name="Ratings", exact=True).tap()
    confirm_that(page, "Void the game of Julia and Titus", "Void the game", "Void")
    expect(region(page, "Ratings").get_by_role("row", name="Julia")).to_contain_text("provisional1")
    page.locator("[aria-busy=false]").and_(button(page, "Count again the game of Julia and Titus")).tap()
    expect(region(page, "Ratings").get_by_role("row", name="Julia")).to_contain_text("provisional2")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)  # A busy button is paler.
    assert_accessible(page)
    region(page, "Ratings").get_by_role("link", name="Julia").tap()
    expect(region(page, "Ratings over time").get_by_role("img", name="From 1500")).to_be_visible()
    expect(region(page, "Against friends").get_by_role("row", name="Titus")).to_have_text("Titus101")
    assert_accessible(page)
    removed = open_page(f"{site.url}{club.path}", player=julia)
    expect(region(removed, "Chat")).to_be_visible()
    confirm_that(page, "Remove from the club", "Remove Julia?")
    expect(removed.get_by_role("heading", name="For members only")).to_be_visible()


def test_a_line_of_chat_is_announced_even_if_it_repeats_an_earlier_one(site, open_page):
    club = Club(site, size=2)
    club.ok("POST", "/chat", {"text": "Ave"})
    page = open_page(site.url + club.path, player=club.members[1])
    expect(region(page, "Chat")).to_contain_text("Ave")
    keys = Keyboard(page)
    for _ in range(2):
        club.ok("POST", "/chat", {"text": "Yes"})
        keys.hear("Livia: Yes")
