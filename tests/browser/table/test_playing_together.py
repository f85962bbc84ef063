"""What docs/playing.md promises: clocks, take-backs, seats that change hands, and games given up."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, confirm_that, from_menu, give_name, notice, player_row, top_line
from tests.rig.client import in_turn, started_table
from tests.rig.games import FULL_GAMES
from tests.rig.server import Server, eventually

NAMES = "Livia", "Marcus", "Julia"
# New York puts its clocks forward an hour at this moment.
SUMMER_TIME = datetime(2027, 3, 14, 7, tzinfo=UTC)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its bots take so long that a seat which they hold is still to play."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'ludi.sqlite3'}", bot_delay=60) as running:
        yield running


class Trio:
    """The game waits for `absent`."""

    def __init__(self, site, open_page, **fields):
        names = {site.player(name): name for name in NAMES}
        self.code = started_table(*names, **fields)
        self.absent, self.first, self.second = in_turn(self.code, *names)
        self.name = names[self.absent]
        self.seat = NAMES.index(self.name)
        self.url = f"{site.url}/t/{self.code}"
        self.open = lambda player, **options: open_page(self.url, player=player, **options)


def move(code, player):
    player.do(code, "act", **player.first_move(code))


def name_of(player):
    return player.ok("GET", "/me")["name"]


def seconds_shown(timer):
    minutes, seconds = timer.inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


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


def test_a_move_is_taken_back_freely_and_then_only_by_consent(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players)
    first, second = in_turn(code, *players)
    page = open_page(f"{site.url}/t/{code}", player=first)
    other = open_page(f"{site.url}/t/{code}", player=second, phone=True)
    undone = page.get_by_role("log").locator("del")

    move(code, first)
    other.locator("[data-reachable]").first.tap()
    expect(other.locator("[data-confirm]")).to_be_visible()
    button(page, "Take back").click()
    expect(top_line(page)).to_contain_text("Your turn")
    expect(other.locator("[data-confirm], [data-last-move]")).to_have_count(0)
    expect(undone).to_have_count(1)

    move(code, first)
    second.do(code, "chat", text="Hm.")
    move(code, second)
    asked = notice(other, "asks to take a move back")
    button(page, "Take back").click()
    expect(asked).to_contain_text("silence counts as no")
    expect(asked.get_by_role("listitem")).to_contain_text([name_of(first), name_of(second)])
    other.set_viewport_size({"width": 360, "height": 400})
    expect(button(asked, "Decline")).to_be_in_viewport(ratio=0.99)
    button(asked, "Decline").click()
    expect(asked).to_be_hidden()
    expect(button(page, "Take back")).to_be_disabled()
    second.do(code, "take_back")
    move(code, second)
    move(code, first)
    move(code, second)

    button(page, "Take back").click()
    button(asked, "Agree").tap()
    expect(undone).to_have_count(4)
    assert_accessible(page, without=GAMES_OWN)
    expect(undone.filter(has_text="Hm.")).to_have_count(0)
    assert len(first.state(code)["game"]["claims"]) == 2


def test_a_tap_on_the_barred_button_says_why(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players, game="alea-iacta-est")
    mover, _ = in_turn(code, *players)
    page = open_page(f"{site.url}/t/{code}", player=mover, phone=True)
    take_back = button(page, "Take back")

    take_back.tap(force=True)
    expect(page.locator(".toast")).to_have_text("You have no move to take back.")
    move(code, mover)
    expect(top_line(page)).to_contain_text("to play")
    expect(take_back).to_be_disabled()
    take_back.click(force=True)  # A tap so soon could be the second half of a double one, which is ignored.
    expect(page.locator(".toast")).to_contain_text("something was rolled, drawn or revealed")


def test_the_mark_of_a_move_goes_with_it(site, open_page):
    players = [site.player(name) for name in ("Livia", "Marcus", "Julia")]
    code = started_table(*players, game="quo-vadis")
    seat = players[0].state(code)["game"]["phase"]["seat"]
    page = open_page(f"{site.url}/t/{code}", player=players[seat], phone=True)
    expect(top_line(page)).to_contain_text("Your turn")

    move(code, players[seat])
    expect(page.locator("[data-last-move]")).to_have_count(1)
    button(page, "Take back").tap()
    expect(top_line(page)).to_contain_text("Your turn")
    expect(page.locator("[data-last-move]")).to_have_count(0)


def test_a_seat_is_lent_to_a_bot_and_taken_back_and_the_game_is_abandoned(site, open_page):
    trio = Trio(site, open_page, game="alea-iacta-est")
    page = trio.open(trio.absent)

    from_menu(page, "Let a bot play for me")
    expect(top_line(page)).to_contain_text("A bot is playing for you.")
    expect(top_line(page)).not_to_contain_text("Your turn")
    expect(page).not_to_have_title(re.compile("Your turn"))
    expect(player_row(page, trio.name)).to_contain_text("Bot stands in")
    button(page, "Take my seat back").click()
    expect(top_line(page)).to_contain_text("Your turn")
    expect(player_row(page, trio.name)).not_to_contain_text("Bot stands in")

    from_menu(page, "Abandon…")
    assert not trio.first.state(trio.code)["table"]["votes"]
    button(page, "Propose to abandon").click()
    vote = notice(page, "proposes to abandon the game")
    expect(vote).to_contain_text(re.compile(r"In (2 d|1 d 23 h), silence counts as yes"))
    trio.first.do(trio.code, "propose", question="abandon")
    expect(vote).to_contain_text(re.compile(r"In favour: \w+ and \w+\. Yet to answer: \w+\."))
    confirm_that(trio.open(trio.second), "Agree", "Abandon this game of Alea Iacta Est?")
    expect(top_line(page)).to_contain_text("The game was abandoned")
    expect(vote).to_be_hidden()


@pytest.mark.parametrize("game", FULL_GAMES)
def test_players_resign_until_the_last_one_has_won(site, open_page, game):
    trio = Trio(site, open_page, game=game)
    page = trio.open(trio.absent, phone=True)

    button(page, "Menu").tap()
    confirm_that(page, "Resign…", "Resign this game of", "Resign")
    expect(top_line(page)).to_contain_text("You have resigned")
    expect(player_row(page, trio.name).get_by_role("img", name="Resigned")).to_be_visible()
    trio.first.do(trio.code, "resign")
    ending = page.get_by_role("region", name=f"{name_of(trio.second)} wins")
    expect(ending).to_contain_text("resigned. The game was not scored.")
    button(page, "Final board").tap()
    expect(page.locator("#board")).to_be_visible()


def test_the_others_vote_a_bot_in_and_the_owner_comes_back(site, open_page):
    trio = Trio(site, open_page, game="provincia-romana")
    page, owner = trio.open(trio.first, phone=True), trio.open(trio.absent)

    button(page, "Menu").tap()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(f"If {trio.name} does not move within (2 d|1 d 23 h), you can vote")
    )
    assert_accessible(page)
    button(page, "Close").tap()
    site.let_pass(trio.code, days=2)
    offer = notice(page, f"{trio.name} seems to be gone")
    expect(player_row(page, trio.name).get_by_role("img", name="Gone")).to_be_visible()
    button(offer, "Propose a bot").tap()
    expect(notice(page, "proposes a bot")).to_be_visible()
    assert_accessible(page, without=GAMES_OWN)
    button(owner, "I'm back").click()
    expect(notice(page, trio.name)).to_have_count(0)

    site.let_pass(trio.code, days=2)
    expect(offer).to_be_visible()
    trio.second.do(trio.code, "propose", question="stand_in", seat=trio.seat)
    button(notice(page, f"proposes a bot for {trio.name}"), "Agree").tap()
    expect(player_row(page, trio.name).get_by_role("img", name="Bot stands in")).to_be_visible()
    button(owner, "Take my seat back").click()
    expect(owner.locator(".toast")).to_contain_text("Make the move to come back.")
    move(trio.code, trio.absent)
    expect(player_row(page, trio.name).get_by_role("img", name="Bot stands in")).to_be_hidden()


def test_a_link_seats_a_new_device_once_and_the_owner_reclaims_the_seat(site, open_page):
    trio = Trio(site, open_page, game="alea-iacta-est")
    site.let_pass(trio.code, days=2)
    page = trio.open(trio.first)
    button(page, "Propose a link").click()
    eventually(lambda: trio.second.state(trio.code)["table"]["votes"])
    trio.second.do(trio.code, "propose", question="seat_link", seat=trio.seat)
    button(page, "Show the link").click()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = page.get_by_role("textbox", name="Seat link").input_value()

    device = open_page(link[:-1], phone=True)
    button(device, "Take the seat").tap()
    give_name(device, "Otho")
    expect(device.get_by_role("alert")).to_contain_text("incomplete or no longer in force")
    button(device, "To the table").tap()
    device.goto(link)
    expect(device.get_by_role("dialog")).to_contain_text(f"This link gives you the seat of {trio.name}.")
    assert_accessible(device)
    expect(device).to_have_url(trio.url)
    button(device, "Take the seat").tap()
    expect(top_line(device)).to_contain_text("Your turn")
    expect(page.get_by_role("dialog")).to_be_hidden()

    owner = open_page(link, player=trio.absent)
    expect(owner.get_by_role("alert")).to_contain_text("no longer in force")
    button(owner, "To the table").click()
    button(notice(owner, "Otho has your seat"), "Take my seat back").click()
    expect(top_line(owner)).to_contain_text("Your turn")
    expect(top_line(device)).to_contain_text("You are watching")

    trio.second.ok("DELETE", "/me")
    expect(player_row(owner, "Anonymous")).to_be_visible()
    expect(player_row(owner, "Anonymous").locator(".occupant-light")).to_have_count(0)
