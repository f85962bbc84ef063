import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button
from tests.rig.browser.positions import game_of_two
from tests.rig.browser.profiles import Profiles
from tests.rig.browser.rewriting_proxy import proxy

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def profiles(playwright):
    with closing(Profiles(playwright, bare=False)) as launched:
        yield launched


@pytest.mark.parametrize("prefix", ["/", "/games/ludi/"])
def test_an_app_installed_from_a_table_starts_at_home_in_a_window_of_its_own(site, start_phone, prefix):
    code, player, _ = game_of_two(site)
    with proxy(site, f" {prefix}".encode(), b" /") as address:
        root = address + prefix
        page = start_phone("about:blank")
        page.context.add_cookies([{"name": "ludi_token", "value": player.token, "url": address}])
        page.goto(f"{root}t/{code}")
        browser = page.context.new_cdp_session(page)
        manifest = browser.send("Page.getAppManifest")["manifest"]
        assert (manifest["display"], manifest["scope"]) == ("kStandalone", root)
        app = {"manifestId": manifest["id"]}
        browser.send("PWA.install", app)
        # An app that the protocol installs would open in a tab, whatever its manifest says.
        browser.send("PWA.changeAppUserSettings", app | {"displayMode": "standalone"})
        with page.context.expect_page() as launched:
            browser.send("PWA.launch", app)

        window = launched.value
        expect(window).to_have_url(root)
        assert window.evaluate("matchMedia('(display-mode: standalone)').matches")
        window.get_by_role("link", name=re.compile("Your turn")).click()
        expect(window).to_have_url(f"{root}t/{code}")
        # That window has no button to go back.
        button(window, "Menu").click()
        window.get_by_role("dialog").get_by_role("link", name="Home").click()
        expect(window).to_have_url(root)
