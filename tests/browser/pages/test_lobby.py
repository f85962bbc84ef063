"""Setting a table up, and who sits at it."""

import re

from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, confirm_that, game_card, give_name, top_line
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import gathered_table

ODD_NAMES = ["<img src=x onerror=alert(1)>", "ليلى بنت المهدي", "👩‍👩‍👧‍👦 小明", "W" * 32]


def seats(page):
    return page.get_by_role("region", name="Seats").get_by_role("listitem")


def fits_a_phone(page):
    return page.evaluate("""() => document.documentElement.scrollWidth <= 390 &&
        [...document.querySelectorAll("a, button, input, select")]
            .map((control) => control.getBoundingClientRect())
            .every(({ width, height }) => width === 0 || Math.round(Math.min(width, height)) >= 44)""")


def test_friends_set_up_and_start_a_game_over_plain_http(site, open_page):
    host = open_page(f"http://ludi.test:{site.port}")
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(game_card(host), "Create a table").click()
    give_name(host, "Livia")
    expect(button(host, "Start the game")).to_be_disabled()
    expect(host.get_by_text("works only on this computer")).to_be_hidden()

    button(host, "Copy").click()
    host.get_by_role("textbox", name="Message").press("ControlOrMeta+v")
    expect(host.get_by_role("textbox", name="Message")).to_have_value(host.url)

    friend = open_page(host.url, phone=True)
    button(friend, "Take a seat").click()
    give_name(friend, "Marcus")
    expect(button(friend, "Red")).to_be_disabled()
    button(friend, "Purple").click()
    expect(seats(host).nth(1)).to_have_attribute("data-colour", "purple")
    expect(seats(host).nth(1).get_by_role("img", name="Connected", exact=True)).to_be_visible()

    host.get_by_role("combobox", name="Number of seats").select_option("3")
    expect(seats(friend)).to_have_count(3)
    host.get_by_role("switch", name="Whole regions").click()
    expect(friend.get_by_role("switch", name="Whole regions")).to_be_checked()
    expect(friend.get_by_role("switch", name="Whole regions")).to_be_disabled()
    host.get_by_role("switch", name="Whole regions").click()
    expect(friend.get_by_role("switch", name="Whole regions")).not_to_be_checked()
    expect(seats(friend)).to_have_count(3)
    button(host, "Add an easy bot").click()
    expect(seats(friend).nth(2)).to_contain_text("Easy bot")
    assert_accessible(host)
    seats(host).nth(2).get_by_role("button").click()
    expect(seats(friend).nth(2)).to_have_text("Free seat")

    button(host, "Start the game").click()
    for page in (host, friend):
        expect(page.get_by_role("region", name="Board", exact=True)).to_be_visible()
    expect(top_line(host)).to_be_focused()


def test_the_invitation_uses_the_public_address_or_warns_of_localhost(site, serve, open_page):
    page = open_page(f"{site.url}/t/{site.player('Livia').create()}")
    expect(page.get_by_text("works only on this computer")).to_be_visible()

    public = serve(public_url="https://games.example/ludi/")
    code = public.player("Livia").create()
    page.goto(f"{public.url}/t/{code}")
    expect(page.get_by_label("Invitation link")).to_have_value(f"https://games.example/ludi/t/{code}")
    expect(page.get_by_text("works only on this computer")).to_be_hidden()
    button(page, "QR code").click()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "QR code")).to_be_focused()


def test_a_removed_player_stays_out_until_readmitted_and_can_inherit_the_table(site, open_page):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = livia.create()
    marcus.do(code, "join")
    host, guest = (open_page(f"{site.url}/t/{code}", player=player) for player in (livia, marcus))

    confirm_that(host, "Remove Marcus", "Remove Marcus?", "Remove")
    expect(guest.get_by_text("The host removed you from this table.")).to_be_visible()
    expect(button(guest, "Take a seat")).to_be_hidden()
    button(host, "Readmit").click()
    button(guest, "Take a seat").click()
    expect(seats(host).nth(1)).to_contain_text("Marcus")

    confirm_that(host, "Leave", "Leave the table to Marcus?")
    expect(host).to_have_url(f"{site.url}/")
    expect(button(guest, "Start the game")).to_be_visible()


def test_the_last_person_is_asked_before_the_table_closes(site, open_page):
    livia = site.player("Livia")
    code = gathered_table(livia, bots=["easy"])
    page = open_page(f"{site.url}/t/{code}", player=livia)
    button(page, "Leave").click()
    assert_accessible(page)
    button(page.get_by_role("dialog"), "Cancel").click()
    assert livia.state(code)["table"]["status"] == "lobby"
    confirm_that(page, "Leave", "Close this “Caesar's Empire” table?", "Close the table")
    expect(page).to_have_url(f"{site.url}/")
    assert livia.state(code)["table"]["status"] == "abandoned"


def test_a_guest_takes_over_from_a_host_who_has_gone(site, open_page):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = gathered_table(livia, marcus)
    url = f"{site.url}/t/{code}"
    guest = open_page(url, player=marcus, phone=True)
    expect(guest.get_by_text("Only the host can start, and Livia is not connected.")).to_be_visible()
    button(guest, "Ask to be the host").click()
    button(guest, "Withdraw").click()
    button(guest, "Ask to be the host").click()

    host = open_page(url, player=livia)
    expect(host.get_by_role("article").get_by_role("timer")).to_have_text(re.compile(r"^[12]:\d\d$"))
    assert_accessible(host)
    button(host, "Stay the host").click()
    expect(guest.get_by_text("Waiting for the host to start.")).to_be_visible()
    button(guest, "Ask to be the host").click()
    expect(guest.get_by_role("article")).to_contain_text("unless Livia says no")
    site.let_pass(code, minutes=2)
    expect(button(guest, "Remove Livia")).to_be_visible()

    button(host, "Ask to be the host").click()
    button(guest, "Hand over").click()
    expect(button(host, "Start the game")).to_be_enabled()


def test_a_look_alike_name_gets_a_number_or_is_changed_everywhere_if_that_is_chosen(site, open_page):
    page = open_page(f"{site.url}/t/{site.player('Livia').create()}")
    button(page, "Take a seat").click()
    give_name(page, "Li\u202evia")
    expect(page.get_by_role("alert")).to_contain_text("control characters")
    give_name(page, "LI VIA")
    expect(page.get_by_role("dialog", name="That name is taken")).to_be_visible()
    assert_accessible(page)
    url = page.url
    button(page, "No, add a number to my name here").click()
    expect(seats(page).nth(1)).to_contain_text("LI VIA (2)")

    button(page, "Leave").click()
    page.wait_for_url(f"{site.url}/")
    page.goto(url)
    button(page, "Take a seat").click()
    button(page, "No, change my name everywhere…").click()
    expect(page.get_by_role("dialog")).to_contain_text("replaces yours at all your tables")
    page.get_by_role("textbox", name="Your name").fill("Livilla")
    button(page, "Change it everywhere").click()
    expect(seats(page).nth(1)).to_contain_text("Livilla")


def test_odd_names_are_shown_whole_as_text_and_break_no_layout(site, open_page):
    host, *others = map(site.player, ODD_NAMES)
    code = host.create()
    for player in others:
        player.do(code, "join")
    page = open_page(f"{site.url}/t/{code}", player=host, phone=True)

    expect(seats(page).locator("bdi")).to_have_text(ODD_NAMES)
    expect(page.get_by_role("log").locator("bdi")).to_have_text(ODD_NAMES)
    assert len({round(seat.bounding_box()["height"]) for seat in seats(page).all()}) == 1
    assert fits_a_phone(page)

    button(page, "Start the game").click()
    button(page, "Players").click()
    expect(page.get_by_role("list", name="Players").locator("bdi")).to_have_text(ODD_NAMES)
    assert fits_a_phone(page)


def test_an_option_that_is_set_before_the_last_was_answered_undoes_nothing(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/t/{livia.create()}", player=livia)
    socket = SocketTap.reloading(page)
    socket.lose_incoming = {"patch", "ack", "pong"}
    options = [page.get_by_role("switch", name=name) for name in ("Uneven treasures", "Whole regions")]
    for option in options:
        option.click()
    socket.lose_incoming = ()
    for option in reversed(options):
        expect(option).to_be_checked()


def test_a_double_click_frees_one_seat(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/t/{gathered_table(livia, bots=['easy'] * 2)}", player=livia)
    button(page, "Remove Cato").dblclick()
    button(page, "Add a hard bot").click()
    expect(seats(page).filter(has_text=" bot")).to_contain_text(["Easy bot", "Hard bot"])


def test_a_dialog_closes_at_a_click_beside_it_and_not_at_a_drag_that_ends_there(site, open_page):
    page = open_page(f"{site.url}/t/{site.player('Livia').create()}")
    button(page, "Take a seat").click()
    name = page.get_by_role("textbox", name="Your name")
    name.fill("Marcus")
    name.hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(name).to_have_value("Marcus")
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_share_sheet_gets_the_invitation_and_may_be_dismissed(site, open_page):
    livia = site.player("Livia")
    url = f"{site.url}/t/{livia.create()}"
    page = open_page(url, player=livia, phone=True)
    page.add_init_script("""navigator.share = async (data) => {
        window.shared = data;
        throw new DOMException("Share canceled", "AbortError");
    }""")
    page.reload()
    button(page, "Share").tap()
    assert page.evaluate("window.shared") == {"title": "Caesar's Empire", "url": url}
