from playwright.sync_api import expect

from tests.rig.axe import assert_accessible
from tests.rig.client import started_table


def profile(page):
    return page.get_by_role("link", name="Your name and devices")


def test_a_new_name_reaches_the_table(site, open_page):
    livia = site.player("Livia")
    watcher = open_page(f"{site.url}/t/{livia.create()}")
    page = open_page(site.url, player=livia)

    profile(page).click()
    page.get_by_role("textbox", name="Your name").fill("Julia Augusta")
    page.get_by_role("button", name="Save").click()
    expect(profile(page)).to_have_text("Julia Augusta")
    expect(page).to_have_title("Your name and devices · Ludi Romani")
    expect(watcher.get_by_role("region", name="Seats")).to_contain_text("Julia Augusta")


def test_a_personal_link_restores_a_seat_and_the_invitation_does_not(site, open_page):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy"])
    messenger = open_page(f"{site.url}/me", player=livia)
    messenger.get_by_role("button", name="Create a link").click()
    link = messenger.get_by_role("textbox", name="Personal link").input_value()
    assert_accessible(messenger)

    other = open_page(f"{site.url}/t/{code}")
    expect(other.get_by_text("You are watching")).to_be_visible()
    other.goto(link)
    other.get_by_role("region", name="Your games").get_by_role("link").click()
    expect(other.get_by_role("list", name="Players")).to_contain_text("Livia(you)")
    history = other.context.new_cdp_session(other).send("Page.getNavigationHistory")["entries"]
    assert not [entry for entry in history if "#" in entry["url"]]

    messenger.get_by_role("button", name="Revoke the link").click()
    messenger.get_by_role("button", name="Sign out other devices").click()
    expect(other.get_by_text("You are watching")).to_be_visible()
    other.goto(link)
    expect(other.get_by_role("main")).to_contain_text("replaced or revoked")


def test_a_link_replaces_another_identity_only_when_told_to(site, open_page):
    link = site.player("Livia").ok("POST", "/me/link")["url"]
    page = open_page(link, player=site.player("Marcus"))
    expect(page.get_by_role("button", name="Stay Marcus")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Stay Marcus").click()
    page.reload()
    expect(profile(page)).to_have_text("Marcus")

    page.goto(link)
    page.get_by_role("button", name="Continue as Livia").click()
    expect(page).to_have_url(f"{site.url}/")
    page.reload()
    expect(profile(page)).to_have_text("Livia")


def test_a_dead_cookie_does_not_keep_anyone_from_watching(site, open_page):
    livia = site.player("Livia")
    code = livia.create()
    livia.ok("DELETE", "/session")
    page = open_page(f"{site.url}/t/{code}", player=livia)
    expect(page.get_by_role("button", name="Take a seat")).to_be_visible()


def test_signing_out_asks_first(site, open_page):
    page = open_page(f"{site.url}/me", player=site.player("Livia"))
    page.get_by_role("button", name="Sign out here").click()
    page.get_by_role("dialog").get_by_role("button", name="Sign out here").click()
    expect(page).to_have_url(f"{site.url}/")
    page.goto(f"{site.url}/me")
    expect(page.get_by_role("heading", name="You have no name yet")).to_be_visible()


def test_a_refusal_is_shown_in_the_dialog_that_met_it(site, open_page):
    page = open_page(f"{site.url}/me", player=site.player("Livia"))
    page.route("**/session", lambda route: route.abort())
    page.get_by_role("button", name="Sign out here").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Sign out here").click()
    expect(dialog.get_by_text("The server does not answer.")).to_be_in_viewport(ratio=1)
    assert page.get_by_text("The server does not answer.").count() <= 1


def test_a_link_that_met_a_bad_connection_can_be_tried_again(site, open_page):
    page = open_page("about:blank")
    page.route("**/session", lambda route: route.abort(), times=1)
    page.goto(site.player("Livia").ok("POST", "/me/link")["url"])
    page.get_by_role("button", name="Try again").click()
    expect(profile(page)).to_have_text("Livia")
