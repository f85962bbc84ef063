import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, confirm_that, give_name, top_line
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.cli import done
from tests.rig.client import started_table


def test_a_host_becomes_an_admin_and_deals_with_a_stranger_from_a_phone(serve, open_page):
    server = serve(bot_delay=60)
    livia, rude = server.player("Livia"), server.player("<b>Cacator</b>")
    code = started_table(livia, rude)
    for text in ("<i>Stulta</i>", "Asine"):
        rude.do(code, "chat", text=text)
    table, stranger = open_page(f"{server.url}/t/{code}", player=livia), open_page(server.url, player=rude)
    expect(table.get_by_role("log")).to_contain_text("Asine")

    token = done(server.database_url, "admin", "link").split()[0].partition("#")[2]
    page = open_page(f"{server.url}/admin#{token}", phone=True)
    button(page, "Become an admin").tap()
    give_name(page, "Augusta")
    expect(page.get_by_role("region", name="Health")).to_contain_text("There is no backup yet.")
    assert "#" not in page.url
    page.get_by_role("combobox", name="Back up").select_option("Every day")
    expect(page.get_by_role("region", name="Health")).to_contain_text("Last backup: now.")
    page.get_by_role("textbox", name="Notice for everyone").fill("Be <kind>")
    button(page, "Put it up").tap()
    expect(table.get_by_role("article", name="From the server's admin")).to_contain_text("Be <kind>")
    assert_accessible(page)

    page.get_by_role("link", name="Players").tap()
    page.get_by_role("searchbox").fill("caca")
    expect(page.get_by_role("region", name="Players").get_by_role("listitem")).to_have_count(1)
    page.get_by_role("link", name="<b>Cacator</b>").tap()
    confirm_that(page, "Delete: Asine", "Delete this message", "Delete it")
    expect(table.get_by_role("log")).not_to_contain_text("Asine")
    assert_accessible(page)
    confirm_that(page, "Delete all their messages", "Delete all messages from <b>Cacator</b>?")
    expect(table.get_by_role("log")).not_to_contain_text("Stulta")
    page.get_by_role("textbox", name="New name").fill("Brutus")
    button(page, "Rename").tap()
    expect(table.get_by_role("list", name="Players")).to_contain_text("Brutus")
    confirm_that(page, "Ban", "Ban Brutus?")
    expect(stranger.get_by_role("heading", name="You are banned from this server")).to_be_visible()
    expect(table.get_by_role("log")).to_contain_text("A bot stands in for Brutus.")

    page.get_by_role("link", name=code).tap()
    confirm_that(page, "Close the table", f"Close the table {code}?")
    expect(top_line(table)).to_contain_text("The server's admin has closed this table.")
    page.get_by_role("link", name="Brutus").tap()
    confirm_that(page, "Delete the player", "Delete Brutus for good?")
    page.get_by_role("link", name="Log").tap()
    expect(page.get_by_role("region", name="Log").get_by_role("listitem")).to_have_count(9)


def test_a_host_deletes_a_line_by_keyboard_and_a_guest_blocks_its_author(site, open_page):
    livia, titus, brutus = (site.player(name) for name in ("Livia", "Titus", "Brutus"))
    code = started_table(livia, titus)
    for text in ("Stulta", "Asine"):
        brutus.do(code, "chat", text=text)
    host, guest = (open_page(f"{site.url}/t/{code}", player=player) for player in (livia, titus))

    expect(host.get_by_role("log")).to_contain_text("Asine")
    host.get_by_role("log").focus()
    for key in ("Tab", "ArrowUp", "Enter"):
        host.keyboard.press(key)
    button(host, "Delete it for everyone").press("Enter")
    expect(guest.get_by_role("log")).to_contain_text("The host deleted a message.")
    expect(guest.get_by_role("log")).not_to_contain_text("Stulta")

    button(guest, "Delete or block: Brutus, Asine").click()
    expect(button(guest, "Delete it for everyone")).to_have_count(0)
    confirm_that(guest, "Block Brutus", "Block Brutus?", "Block")
    expect(guest.get_by_role("log")).not_to_contain_text("Asine")
    assert brutus.attempt(code, "chat", text="Again").status_code == 403
    guest.goto(f"{site.url}/me")
    button(guest, "Unblock Brutus").click()
    expect(guest.get_by_role("region", name="People you have blocked")).to_have_count(0)


@pytest.mark.long
def test_a_notice_that_was_taken_down_during_a_break_goes_when_the_page_reconnects(serve, open_page):
    server = serve()
    admin = server.admin()
    admin.ok("PUT", "/admin/notice", {"text": "Back at nine"})
    page = open_page("about:blank")
    socket = SocketTap(page)
    page.goto(server.url)
    admin.ok("PUT", "/admin/notice", {"text": "Back at ten"})
    notice = page.get_by_role("article", name="From the server's admin")
    expect(notice).to_contain_text("Back at ten")

    socket.lose_incoming = ("notice_changed",)
    admin.ok("DELETE", "/admin/notice")
    socket.cut()
    expect(notice).to_have_count(0)
