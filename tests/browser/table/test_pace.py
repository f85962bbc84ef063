"""A table's clock."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.rig.browser.pages import button, from_menu, top_line
from tests.rig.client import in_turn
from tests.rig.server import eventually

# New York puts its clocks forward an hour at this moment.
SUMMER_TIME = datetime(2027, 3, 14, 7, tzinfo=UTC)


def seconds_shown(timer):
    minutes, seconds = timer.inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


@pytest.mark.long
def test_a_live_clock_follows_the_server_whatever_the_device_thinks_and_a_bot_moves_at_zero(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = players[0].create()
    players[1].do(code, "join")
    pages = {
        player: open_page(f"{site.url}/t/{code}", player=player, phone=phone, timezone_id="America/New_York")
        for player, phone in zip(players, (False, True), strict=True)
    }
    host, guest = pages.values()
    host.get_by_role("combobox", name="Pace").select_option("By the day")
    expect(guest.get_by_text("After 1 day a bot finishes that turn.")).to_be_visible()
    host.get_by_role("combobox", name="Pace").select_option("Live")
    expect(host.get_by_text("After 2 minutes")).to_be_visible()
    host.get_by_role("combobox", name="Time for a move").select_option("10 minutes")
    expect(guest.get_by_text("After 10 minutes a bot finishes that turn.")).to_be_visible()
    expect(guest.get_by_role("combobox", name="Pace")).to_be_disabled()
    players[0].do(code, "start")

    mover, waiter = in_turn(code, *players)
    page, other = pages[mover], pages[waiter]
    own_clock = top_line(page).get_by_role("timer")

    def seconds_left():
        [deadline] = filter(None, mover.state(code)["table"]["deadlines"])
        return (deadline - mover.ok("GET", f"/tables/{code}/waiting")["now"]) / 1000

    def agrees(timer):
        # Until its next heartbeat, a page does not know that the test has put the clock forward by hours.
        return ":" in timer.inner_text() and abs(seconds_left() - seconds_shown(timer)) < 2

    page.clock.install(time=datetime.now(UTC) + timedelta(minutes=10))
    page.reload()
    eventually(lambda: agrees(own_clock) and agrees(other.locator(".players").get_by_role("timer")))
    expect(top_line(other).get_by_role("timer")).to_have_count(0)

    # From here on the page's timers run only when told to, so that no heartbeat corrects it.
    page.clock.set_system_time(SUMMER_TIME - timedelta(seconds=20))
    page.clock.pause_at(SUMMER_TIME - timedelta(seconds=1))
    page.clock.run_for(2000)
    assert page.evaluate("new Date().getHours()") == 3
    assert 300 < seconds_shown(own_clock) <= 600
    expect(own_clock).not_to_contain_class("urgent")

    site.let_pass(code, seconds=seconds_left() - 55)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(own_clock).to_contain_class("urgent")
    assert 0 < seconds_shown(own_clock) < 60
    page.clock.resume()

    from_menu(other, "Pause")
    expect(top_line(page)).to_contain_text("The game is paused")
    expect(page.get_by_role("timer")).to_have_count(0)
    site.let_pass(code, hours=1)
    button(top_line(page), "Resume").click()
    expect(top_line(page)).to_contain_text("Your turn")
    assert mover.state(code)["game"]["claims"] == []

    site.let_pass(code, minutes=1)
    expect(page.locator(".talk")).to_contain_text("ran out of time, so a bot makes this move")
    expect(top_line(other)).to_contain_text("Your turn")
    eventually(lambda: agrees(top_line(other).get_by_role("timer")))
