"""The title, the icon and the sound of a tab that waits for its player."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button, switch
from tests.rig.browser.positions import game_of_two
from tests.rig.client import take_turn
from tests.rig.server import eventually

COUNT_CHIMES = """
window.chimes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  if (this.context.state === "running" && Math.round(this.frequency.value) === 587) chimes++;
  start.call(this, at);
};"""


@pytest.mark.long
def test_title_icon_and_sound_say_when_the_table_waits_for_you(slow_site, open_page):
    code, other, player = game_of_two(slow_site)
    page = open_page(f"{slow_site.url}/healthz", player=player)
    page.add_init_script(COUNT_CHIMES)
    pings = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: pings.append(json.loads(frame))))
    page.goto(f"{slow_site.url}/t/{code}")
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

    page.goto(f"{slow_site.url}/me")
    expect(switch(page, "Play a sound")).not_to_be_checked()
    switch(page, "Play a sound").click()
    shows(None, chimes=1)
