import re

from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, confirm_that
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import gathered_table, started_table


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
    expect(button(other, "Continue as Livia")).to_be_visible()
    assert livia.ok("GET", "/me/devices")["others"] == 0
    button(other, "Continue as Livia").click()
    other.get_by_role("region", name="Your games").get_by_role("link").click()
    expect(other.get_by_role("list", name="Players")).to_contain_text("Livia(you)")
    history = other.context.new_cdp_session(other).send("Page.getNavigationHistory")["entries"]
    assert not [entry for entry in history if "#" in entry["url"]]

    confirm_that(messenger, "Revoke the link", "Revoke the link of Livia?")
    confirm_that(messenger, "Sign out other devices", "Sign Livia out everywhere else?")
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
    button(page, "Continue as Livia").click()
    expect(page.get_by_role("dialog")).to_contain_text("Marcus has no passkey, password, personal link")
    button(page.get_by_role("dialog"), "Continue as Livia").click()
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
    expect(page.get_by_role("dialog")).to_have_accessible_description(
        re.compile("^Livia has no passkey.* You would lose this name with its seats")
    )
    page.get_by_role("dialog").get_by_role("button", name="Sign out here").click()
    expect(page).to_have_url(f"{site.url}/")
    page.goto(f"{site.url}/me")
    expect(page.get_by_role("heading", name="You have no name yet")).to_be_visible()


def test_a_refusal_is_shown_in_the_dialog_that_met_it(site, open_page):
    page = open_page(f"{site.url}/me", player=site.player("Livia"))
    page.get_by_role("button", name="Sign out here").click()
    page.route("**/session", lambda route: route.abort())
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Sign out here").click()
    expect(dialog.get_by_text("The server does not answer.")).to_be_in_viewport(ratio=1)
    assert page.get_by_text("The server does not answer.").count() <= 1


def test_a_link_that_met_a_bad_connection_can_be_tried_again(site, open_page):
    page = open_page("about:blank")
    page.route("**/api/v1/link", lambda route: route.abort(), times=1)
    page.goto(site.player("Livia").ok("POST", "/me/link")["url"])
    page.get_by_role("button", name="Try again").click()
    button(page, "Continue as Livia").click()
    expect(profile(page)).to_have_text("Livia")


def second_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def replace_cookie(page, player):
    """As a tab would whose news has not come through."""
    page.context.add_cookies([{"name": "ludi_token", "value": player.token, "url": player.server.url}])


def test_a_page_does_not_act_as_a_player_whom_it_does_not_show(site, open_page):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    page = open_page(f"{site.url}/me", player=livia)
    button(page, "Delete my identity").click()
    dialog = page.get_by_role("dialog", name="Delete the identity of Livia?")
    expect(dialog).to_contain_text("The games that you imported")
    assert_accessible(page)
    replace_cookie(page, marcus)
    button(dialog, "Delete for good").click()
    expect(page.get_by_text("has been signed in as Marcus in another tab")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Marcus")
    assert [player.ok("GET", "/me")["name"] for player in (livia, marcus)] == ["Livia", "Marcus"]


def test_an_unanswered_command_is_not_sent_again_as_another_player(site, open_page):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = gathered_table(livia, marcus)
    page = open_page(f"{site.url}/t/{code}", player=marcus)
    socket = SocketTap.reloading(page)
    socket.lose_outgoing = ["leave"]
    button(page, "Leave").click()
    expect(button(page, "Leave")).to_have_attribute("aria-busy", "true")
    replace_cookie(page, livia)
    socket.lose_outgoing = ()
    socket.cut()
    button(page, "Add an easy bot").click()
    expect(page.get_by_role("region", name="Seats")).to_contain_text("Livia(you)")
    expect(button(page, "Remove Cato")).to_be_visible()
    assert [seat["player"] for seat in livia.state(code)["table"]["seats"]] == [livia.id, marcus.id, None]


def test_a_visitors_socket_names_nobody_until_it_names_them(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/t/{livia.create()}")
    socket = SocketTap.reloading(page)
    expect(button(page, "Take a seat")).to_be_visible()
    page.route("**/session", lambda route: route.abort())
    replace_cookie(page, livia)
    for _ in range(2):
        # Each refusal makes it ask who it is, in vain.
        with page.expect_request("**/session"):
            socket.cut()
    expect(button(page, "Take a seat")).to_be_visible()
    page.unroute("**/session")
    expect(button(page, "Start the game")).to_be_visible()


def test_open_tabs_follow_a_sign_in_and_a_new_name(site, open_page):
    page = open_page(f"{site.url}/me", player=site.player("Livia"))
    button(page, "Create a link").click()
    expect(page.get_by_role("textbox", name="Personal link")).to_be_visible()
    tab = second_tab(page, site.player("Marcus").ok("POST", "/me/link")["url"])
    expect(tab.get_by_role("main")).to_contain_text("Only a personal link leads back to Livia")
    button(tab, "Continue as Marcus").click()
    expect(profile(page)).to_have_text("Marcus")
    expect(page.get_by_role("textbox", name="Personal link")).to_have_count(0)

    page.get_by_role("textbox", name="Your name").fill("Antonius")
    button(page, "Save").click()
    expect(profile(tab)).to_have_text("Antonius")


def test_a_name_that_was_being_chosen_does_not_rename_whoever_signs_in_meanwhile(site, open_page):
    page = open_page(f"{site.url}/me")
    button(page, "Choose a name").click()
    page.get_by_role("textbox", name="Your name").fill("Titus")
    button(second_tab(page, site.player("Livia").ok("POST", "/me/link")["url"]), "Continue as Livia").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Livia")


def test_a_link_is_replaced_only_when_that_is_confirmed(site, open_page):
    livia = site.player("Livia")
    link = {"token": livia.ok("POST", "/me/link")["token"]}
    page = open_page(f"{site.url}/me", player=livia)
    button(page, "Create a new link").click()
    button(page.get_by_role("dialog", name="Replace the link of Livia?"), "Cancel").click()
    expect(button(page, "Create a new link")).to_be_focused()
    assert livia.call("POST", "/link", link).is_success
    confirm_that(page, "Create a new link", "Replace the link of Livia?")
    expect(page.get_by_role("textbox", name="Personal link")).to_be_visible()
    assert not livia.call("POST", "/link", link).is_success
