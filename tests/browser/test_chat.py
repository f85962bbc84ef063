from playwright.sync_api import expect

from tests.rig.pages import button, give_name

GROW_AND_SHRINK = """async (box) => {
  const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); };
  const height = box.clientHeight;
  for (const less of [100, 0, 100]) {
    box.style.maxHeight = `${height - less}px`;
    await (less ? frames() : box.scrollTop);
  }
}"""


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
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
    expect(log.get_by_text("Line 110")).to_be_in_viewport()
    expect(log).not_to_contain_text("opened the table")

    # In one task, so that the log is redrawn before the browser has reported the scrolling.
    button(page, "Show earlier").evaluate("earlier => { earlier.scrollIntoView(); earlier.click(); }")
    expect(log).to_contain_text("Livia opened the table.")
    livia.do(code, "chat", text="Line 111")
    expect(log.get_by_text("Line 111")).to_be_attached()
    expect(log.get_by_text("Line 11", exact=True)).to_be_in_viewport()
    page.get_by_role("button", name="To the latest").click()
    expect(log.get_by_text("Line 111")).to_be_in_viewport()

    # As when one card above the log gives way to another within a frame.
    page.locator(".log-lines").evaluate(GROW_AND_SHRINK)
    livia.do(code, "chat", text="Line 112")
    expect(log.get_by_text("Line 112")).to_be_in_viewport()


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
    page.get_by_role("button", name="See what you missed").click()
    expect(page.get_by_role("log")).to_contain_text("Ready?While you were awayMarcus: Where are you?")
