"""Notifications and the installed app."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button, choose_language, switch
from tests.rig.browser.positions import game_of_two
from tests.rig.browser.profiles import Profiles
from tests.rig.browser.rewriting_proxy import proxy
from tests.rig.client import take_turn
from tests.rig.server import Server, eventually
from tests.rig.services.push_service import PushService

# Chromium has no push service to ask here, so the test's own gives the subscription.
SUBSCRIBE_AT = """
const subscription = {
  ...%s,
  toJSON() { return this; },
  async unsubscribe() { localStorage.removeItem("subscribed"); },
};
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.subscribed = applicationServerKey;
  return subscription;
};
PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);"""

SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body }) => [title, body])"""

# The protocol cannot tap a notification, nor grant the focus that a tap allows.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const waitUntil = (work) => work.catch(() => {});
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
}"""


@pytest.fixture(scope="module")
def profiles(playwright):
    with closing(Profiles(playwright, bare=False)) as launched:
        yield launched


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, service):
    database = f"sqlite:///{tmp_path_factory.mktemp('site') / 'ludi.sqlite3'}"
    with Server(database, push_hosts=service.host, push_delay=0, bot_delay=60) as running:
        yield running


@pytest.mark.long
def test_under_a_sub_path_the_app_installs_notifies_and_survives_an_outage(site, service, start_phone):
    code, other, player = game_of_two(site)
    key = player.ok("GET", "/push")["key"]
    device = service.device(key)
    with proxy(site, b" /games/ludi/", b" /") as address:
        root = f"{address}/games/ludi/"
        page = start_phone("about:blank")
        context, complaints = page.context, []
        context.on("weberror", lambda error: complaints.append(error.error))
        page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line.text))
        context.add_cookies([{"name": "ludi_token", "value": player.token, "url": address}])
        context.add_init_script(SUBSCRIBE_AT % json.dumps(device.subscription))
        context.grant_permissions(["notifications"])
        page.goto(f"{root}t/{code}")

        button(page.get_by_role("article", name="No need to wait here"), "Notify me").click()
        expect(page.get_by_text("You will be notified.")).to_be_visible()
        assert page.evaluate("localStorage.subscribed") == key
        browser, registrations = context.new_cdp_session(page), []
        assert browser.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == root

        page.goto(f"{root}me")
        expect(switch(page, "Notify me")).to_be_checked()
        choose_language(page, "Deutsch")
        eventually(lambda: page.title() and site.sql("SELECT language FROM push_subscriptions") == [("de",)])
        take_turn(code, other)
        while (message := device.receive())["body"] != "Du bist am Zug.":
            pass

        browser.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.append(news))
        browser.send("ServiceWorker.enable")
        eventually(lambda: page.title() and registrations)
        [registration] = registrations[-1]["registrations"]
        assert registration["scopeURL"] == root
        delivery = {"origin": address, "registrationId": registration["registrationId"]}
        browser.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
        assert eventually(lambda: page.evaluate(SHOWN)) == [[message["title"], "Du bist am Zug."]]
        context.service_workers[-1].evaluate(TAP)
        expect(page).to_have_url(f"{root}t/{code}")

        button(page, "Menü").click()
        switch(page, "Benachrichtigen").click()
        expect(switch(page, "Benachrichtigen")).not_to_be_checked()
        assert (site.sql("SELECT * FROM push_subscriptions"), page.evaluate(SHOWN)) == ([], [])
        assert page.evaluate("caches.keys()") == []

        context.set_offline(True)
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Der Server ist nicht erreichbar")
        context.set_offline(False)
        expect(page).to_have_title(re.compile("Du bist am Zug"))
    assert not complaints


@pytest.mark.long
def test_where_notifications_cannot_work_the_switch_says_why(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"http://ludi.test:{site.port}/me", player=livia)
    expect(switch(page, "Notify me")).to_contain_text("Notifications need HTTPS")
    expect(switch(page, "Notify me")).to_be_disabled()

    page.context.add_cookies([{"name": "ludi_token", "value": livia.token, "url": site.url}])
    page.context.grant_permissions([])
    page.goto(f"{site.url}/me")
    expect(switch(page, "Notify me")).to_contain_text("Your browser blocks notifications")

    page.add_init_script("delete window.PushManager; navigator.standalone = false")  # As on an iPhone.
    page.reload()
    expect(switch(page, "Notify me")).to_contain_text("Add to Home Screen")
