"""Passing a link on: through the share sheet, and as a QR code that a camera reads."""

from contextlib import closing
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.rig.browser.pages import button
from tests.rig.browser.profiles import Profiles
from tests.rig.clubs import Club

pytestmark = pytest.mark.long

NARROW = {"width": 320, "height": 560}


@pytest.fixture(scope="module")
def profiles(playwright):
    with closing(Profiles(playwright, pixels=True)) as launched:
        yield launched


def scan(page):
    """What a camera that sees the whole screen reads."""
    expect(page.get_by_role("img", name="QR code of the link")).to_be_in_viewport(ratio=0.99)
    picture = Image.open(BytesIO(page.screenshot(animations="disabled")))
    return [found.text for found in zxingcpp.read_barcodes(picture)]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_tables_qr_code_decodes_to_its_link(site, open_page, theme):
    livia = site.player("Livia")
    url = f"{site.url}/t/{livia.create()}"
    page = open_page(url, player=livia, phone=True, viewport=NARROW, color_scheme=theme)
    button(page, "QR code").tap()
    assert scan(page) == [url]


def test_a_personal_links_qr_code_signs_in(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/me", player=livia, phone=True, viewport=NARROW)
    button(page, "Create a link").tap()
    [link] = scan(page)
    address, _, token = link.partition("#")
    assert (address, site.guest().start_session({"token": token}).id) == (f"{site.url}/link", livia.id)


def test_a_clubs_invitation_is_the_same_in_the_share_sheet_and_the_qr_code(site, open_page):
    livia = Club(site, 1).organiser
    [summary] = livia.ok("GET", "/clubs")
    club = livia.ok("GET", f"/clubs/{summary['id']}")
    url = f"{site.url}/clubs#{club['invite']}"
    page = open_page(f"{site.url}/clubs/{club['id']}", player=livia, phone=True, viewport=NARROW)
    # A browser opens the sheet only during a tap.
    page.add_init_script("""navigator.share = async (data) => {
        window.shared = { ...data, duringTap: window.event?.type === "click" };
    }""")
    page.reload()
    button(page, "Share").tap()
    assert page.evaluate("shared") == {"title": club["name"], "url": url, "duringTap": True}
    button(page, "QR code").tap()
    assert scan(page) == [url]
