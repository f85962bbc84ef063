"""The title, the icon and the sound of a tab that waits for its player."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button
from tests.rig.client import in_turn, started_table, take_turn
from tests.rig.server import Server, eventually
from tests.rig.services.push_service import PushService

COUNT_CHIMES = """
window.chimes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  if (this.context.state === "running" && Math.round(this.frequency.value) === 587) chimes++;
  start.call(this, at);
};"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, service):
    database = f"sqlite:///{tmp_path_factory.mktemp('site') / 'ludi.sqlite3'}"
    with Server(database, push_hosts=service.host, push_delay=0, bot_delay=60) as running:
        yield running


@pytest.fixture
def game(site):
    """A table's code, the player to move, and the other one."""
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players)
    return code, *in_turn(code, *players)


def switch(page, name):
    return page.get_by_role("switch", name=name)


def test_title_icon_and_sound_say_when_the_table_waits_for_you(site, game, open_page):
    code, other, player = game
    page = open_page("about:blank")
    page.context.add_cookies([{"name": "ludi_token", "value": player.token, "url": site.url}])
    page.add_init_script(COUNT_CHIMES)
    pings = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: pings.append(json.loads(frame))))
    page.goto(f"{site.url}/t/{code}")
    icon = page.locator("link[rel=icon]")
    usual = icon.evaluate("link => link.href")

    def shows(summons, *, chimes):
        expect(page).to_have_title(re.compile(f"^● {summons} · " if summons else "^[^●]*Ludi Romani$"))
        assert (icon.evaluate("link => link.href") != usual) == bool(summons)
        assert eventually(lambda: page.evaluate(f"chimes >= {chimes} && [chimes]")) == [chimes]

    button(page, "Menu").click()
    shows(None, chimes=0)
    player.do(code, "lend_seat")
    take_turn(code, other)
    expect(page.get_by_role("log")).to_contain_text("reaches")
    shows(None, chimes=0)
    player.do(code, "reclaim_seat")
    shows("Your turn", chimes=1)
    take_turn(code, player)
    shows(None, chimes=1)

    switch(page, "Play a sound").click()
    other.do(code, "propose", question="abandon")
    shows("Your vote", chimes=1)
    page.get_by_role("dialog").get_by_role("link", name="Home").click()
    shows("1 game waits for you", chimes=1)
    expect(page.get_by_role("link", name="Your vote")).to_be_visible()
    eventually(lambda: page.title() and {"type": "ping", "looking": True} in pings)

    page.goto(f"{site.url}/me")
    expect(switch(page, "Play a sound")).not_to_be_checked()
    switch(page, "Play a sound").click()
    shows(None, chimes=1)
