"""A phone discards the tab, or changes its network, in the middle of a turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.phone import discard
from tests.rig.browser.positions import game_of_two
from tests.rig.browser.socket_tap import SocketTap

pytestmark = pytest.mark.long


def show(page, tab):
    page.get_by_role("navigation", name="Table").get_by_role("button", name=tab).tap()


def moves_made(player, code):
    return len(player.state(code)["game"]["claims"])


def test_a_discarded_tab_keeps_its_seat_its_drafts_and_its_unsent_move(site, open_page):
    code, mover, _ = game_of_two(site)
    url = f"{site.url}/t/{code}"
    page = open_page(url, player=mover, phone=True, fresh=True)
    show(page, "Chat")
    page.get_by_role("textbox", name="Message").fill("Half a thought")
    show(page, "Board")
    page.locator("[data-reachable]").first.tap()
    expect(page.locator("[data-confirm]")).to_be_enabled()

    page = discard(page)
    SocketTap(page).lose_outgoing = {"act"}
    page.goto(url)
    expect(page).to_have_title(re.compile("Your turn"))
    page.locator("[data-confirm]").tap()
    expect(page.get_by_text("Sending your move…")).to_be_visible()

    page = discard(page)
    assert moves_made(mover, code) == 0
    page.goto(url)
    expect(page.locator("[data-last-move]")).to_have_count(1)
    assert moves_made(mover, code) == 1
    show(page, "Chat")
    expect(page.get_by_role("textbox", name="Message")).to_have_value("Half a thought")


@pytest.mark.parametrize("goes_offline", [False, True], ids=["at once", "through a time offline"])
def test_after_a_change_of_network_the_move_is_made_and_what_was_missed_arrives(
    site, open_page, goes_offline
):
    code, mover, other = game_of_two(site)
    page = open_page(f"{site.url}/healthz", player=mover, phone=True, fresh=True)
    socket = SocketTap(page)
    page.goto(f"{site.url}/t/{code}")
    page.locator("[data-reachable]").first.tap()
    expect(page.locator("[data-confirm]")).to_be_enabled()

    socket.die_silently()
    page.context.set_offline(goes_offline)
    page.locator("[data-confirm]").tap()
    other.do(code, "chat", text="Still there?")
    if goes_offline:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        page.context.set_offline(False)

    expect(page.locator("[data-last-move]")).to_have_count(1)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert moves_made(mover, code) == 1
    show(page, "Chat")
    expect(page.get_by_role("log")).to_contain_text("Still there?")
