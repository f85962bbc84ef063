import re
import time

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, from_menu, give_name
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import started_table

GROW_AND_SHRINK = """async (box) => {
  const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); };
  const height = box.clientHeight;
  for (const less of [100, 0, 100]) {
    box.style.maxHeight = `${height - less}px`;
    await (less ? frames() : box.scrollTop);
  }
}"""


def field(page):
    return page.get_by_role("textbox", name="Message")


def say(page, text):
    field(page).fill(text)
    page.keyboard.press("Enter")


def test_a_spectator_names_themselves_to_chat_and_can_be_muted(site, open_page):
    livia = site.player("Livia")
    url = f"{site.url}/t/{livia.create()}"
    host, spectator = open_page(url, player=livia), open_page(url)
    audience = host.get_by_role("region", name="Spectators")
    expect(audience).to_contain_text("1 guest without a name")

    say(spectator, "<b>Ave</b> &amp; vale")
    give_name(spectator, "Plinius")
    expect(host.get_by_role("log")).to_contain_text("Plinius: <b>Ave</b> &amp; vale")

    audience.get_by_role("button", name="Mute").click()
    expect(spectator.get_by_role("textbox", name="Message")).to_be_disabled()
    audience.get_by_role("button", name="Unmute").click()
    say(spectator, "Gratias")
    expect(host.get_by_role("log")).to_contain_text("Plinius: Gratias")


def test_a_refused_message_says_why_and_is_not_lost(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/t/{livia.create()}", player=livia)
    say(page, "o" * 501)
    expect(page.get_by_text("A message can be up to 500 characters long.")).to_be_visible()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("o" * 501)

    page.reload()
    say(page, "🏺" * 20_000)
    expect(page.get_by_text("A message can be up to 500 characters long.")).to_be_visible()


def test_older_lines_come_on_demand_and_the_reader_keeps_their_place(site, open_page):
    livia = site.player("Livia")
    code = livia.create()
    for number in range(1, 111):
        livia.do(code, "chat", text=f"Line {number}")
    page = open_page(f"{site.url}/t/{code}")
    log = page.get_by_role("log")
    expect(log.get_by_text("Line 110", exact=True)).to_be_in_viewport()
    expect(log).not_to_contain_text("opened the table")

    # In one task, so that the log is redrawn before the browser has reported the scrolling.
    button(page, "Show earlier").evaluate("earlier => { earlier.scrollIntoView(); earlier.click(); }")
    expect(log).to_contain_text("Livia opened the table.")
    livia.do(code, "chat", text="Line 111")
    expect(log.get_by_text("Line 111", exact=True)).to_be_attached()
    expect(log.get_by_text("Line 11", exact=True)).to_be_in_viewport()
    page.get_by_role("button", name="To the latest").click()
    expect(log.get_by_text("Line 111", exact=True)).to_be_in_viewport()

    # As when one card above the log gives way to another within a frame.
    page.locator(".log-lines").evaluate(GROW_AND_SHRINK)
    livia.do(code, "chat", text="Line 112")
    expect(log.get_by_text("Line 112", exact=True)).to_be_in_viewport()


def test_a_phone_counts_unread_chat_and_marks_what_it_missed(site, open_page):
    livia, marcus = site.player("Livia"), site.player("Marcus")
    code = livia.create()
    page = open_page(f"{site.url}/t/{code}", player=livia, phone=True)
    expect(button(page, "Start the game")).to_be_visible()
    marcus.do(code, "join")
    marcus.do(code, "chat", text="Here I am")
    button(page, "Chat 1 unread").tap()
    expect(page.get_by_role("log").get_by_text("Here I am")).to_be_in_viewport()
    expect(page.get_by_role("button", name="unread")).to_have_count(0)
    livia.do(code, "start")
    expect(page.get_by_role("region", name="Board", exact=True)).to_be_visible()

    for player, text in ((marcus, "Salve"), (livia, "Ave"), (marcus, "Ready?")):
        player.do(code, "chat", text=text)
    page.get_by_role("button", name="Chat 2 unread").click()
    expect(button(page, "Chat")).to_be_visible()

    page.goto("about:blank")
    marcus.do(code, "chat", text="Where are you?")
    page.goto(f"{site.url}/t/{code}")
    page.get_by_role("button", name="Chat 1 unread").click()
    expect(page.get_by_role("log")).to_contain_text(
        re.compile(r"Ready\?\d+:\d+While you were awayMarcus: Where")
    )


def test_a_spectator_with_a_players_name_is_marked_as_one(site, open_page):
    livia, marcus, double = site.player("Livia"), site.player("Marcus"), site.player("Marcus")
    code = livia.create()
    marcus.do(code, "join")
    page = open_page(f"{site.url}/t/{code}", player=livia)
    expect(page.get_by_role("log")).to_contain_text("Marcus took a seat.")
    double.do(code, "chat", text="I give up")
    marcus.do(code, "chat", text="No")
    lines = ["Spectator Marcus: I give up", "Marcus: No"]
    expect(page.locator(".announcer span", has_text=":")).to_have_text(lines)
    livia.do(code, "start")
    expect(page.locator(".frame .log-entry.chat")).to_contain_text(lines)


def test_a_line_being_written_outlives_the_start_a_reload_and_the_replay_but_not_its_writer(site, open_page):
    livia = site.player("Livia")
    code = livia.create()
    site.player("Marcus").do(code, "join")
    page = open_page(f"{site.url}/t/{code}", player=livia)
    field(page).press_sequentially("Good l")
    livia.do(code, "start")
    expect(page.get_by_role("region", name="Board", exact=True)).to_be_visible()
    expect(field(page)).to_be_focused()
    page.keyboard.type("uck")
    page.reload()
    from_menu(page, "Replay")
    page.get_by_role("button", name="Back to the game").click()
    expect(field(page)).to_have_value("Good luck")

    livia.ok("DELETE", "/session")
    expect(field(page)).to_have_value("")
    assert "luck" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.long
def test_unanswered_lines_show_as_pending_outlive_the_page_and_arrive_once(site, open_page):
    livia = site.player("Livia")
    code = livia.create()
    page = open_page(url := f"{site.url}/t/{code}", player=livia)
    socket = SocketTap.reloading(page)
    unsent = page.get_by_role("list", name="Your unsent messages").get_by_role("listitem")

    def say_unanswered(arrives, lost):
        socket.lose_incoming = {"ack"}
        say(page, arrives)
        expect(page.get_by_role("log")).to_contain_text(arrives)
        socket.lose_outgoing = {"chat"}
        say(page, lost)
        expect(unsent).to_have_text([f"Sending… {arrives}", f"Sending… {lost}"])
        page.goto(f"{site.url}/healthz")
        socket.lose_incoming = socket.lose_outgoing = ()

    say_unanswered("One", "Two")
    page.goto(url)
    expect(page.get_by_role("log")).to_contain_text("Two")

    say_unanswered("Three", "Four")
    page.clock.set_system_time(time.time() + 3600)
    page.goto(url)
    expect(unsent).to_have_text(["Not sent Four"])
    assert_accessible(page)
    button(page, "Send again").click()
    expect(unsent).to_have_count(0)

    # Whoever signs in next does not send what is still waiting.
    socket.lose_outgoing = {"chat"}
    say(page, "Five")
    expect(unsent).to_have_count(1)
    socket.lose_outgoing = ()
    page.context.add_cookies([{"name": "ludi_token", "value": site.player("Titus").token, "url": site.url}])
    with page.expect_response("**/events"):
        page.evaluate("dispatchEvent(new Event('focus'))")
    expect(unsent).to_have_count(0)
    say(page, "Six")
    expect(page.get_by_role("log")).to_contain_text("Titus: Six")
    said = [event["text"] for event in livia.events(code) if event["type"] == "chat"]
    assert said == ["One", "Two", "Three", "Four", "Six"]


@pytest.mark.long
def test_what_a_deleted_player_typed_leaves_open_logs_and_replays_and_readers_keep_their_place(
    site, open_page
):
    livia, marcus, plinius = map(site.player, ("Livia", "Marcus", "Plinius"))
    code = started_table(livia, marcus)
    for number in range(1, 41):
        livia.do(code, "chat", text=f"Line {number}")
        plinius.do(code, "chat", text="Secret")
        version = marcus.do(code, "chat", text="Secret")
    page = open_page(f"{site.url}/t/{code}", player=livia)
    replay = open_page(f"{site.url}/t/{code}?at={version}")
    expect(replay.get_by_role("log")).to_contain_text("Secret")
    button(page, "Show earlier").click()
    expect(page.get_by_role("log")).to_contain_text("Marcus took a seat.")
    place = page.get_by_role("log").get_by_text("Line 5", exact=True)
    place.evaluate("line => line.scrollIntoView()")
    top = place.bounding_box()["y"]

    marcus.ok("PATCH", "/me", {"name": "Titus"})
    expect(replay.locator(".frame")).not_to_contain_text("Marcus")
    for player in (marcus, plinius):
        player.ok("DELETE", "/me")
    for each in (page, replay):
        expect(each.locator(".frame")).not_to_contain_text(re.compile("Secret|Marcus|Titus|Plinius"))
    expect(page.get_by_role("log")).to_contain_text("Anonymous took a seat.")
    assert abs(place.bounding_box()["y"] - top) < 2
    expect(replay.locator(".frame.replay")).to_have_attribute("data-version", str(version))
    expect(page.get_by_role("region", name="Interruptions")).to_have_count(0)
