"""Seats that change hands, and games that are given up."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, confirm_that, from_menu, give_name, notice, player_row, top_line
from tests.rig.client import in_turn, started_table
from tests.rig.games import each_game
from tests.rig.server import eventually

NAMES = "Livia", "Marcus", "Julia"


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


def test_a_seat_is_lent_to_a_bot_and_taken_back_and_the_game_is_abandoned(slow_site, open_page):
    trio = Trio(slow_site, open_page, game="alea-iacta-est")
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


@each_game("alea-iacta-est")
def test_players_resign_until_the_last_one_has_won(slow_site, open_page, game):
    trio = Trio(slow_site, open_page, game=game)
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


@pytest.mark.long
def test_the_others_vote_a_bot_in_and_the_owner_comes_back(slow_site, open_page):
    trio = Trio(slow_site, open_page, game="provincia-romana")
    page, owner = trio.open(trio.first, phone=True), trio.open(trio.absent)

    button(page, "Menu").tap()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(f"If {trio.name} does not move within (2 d|1 d 23 h), you can vote")
    )
    assert_accessible(page)
    button(page, "Close").tap()
    slow_site.let_pass(trio.code, days=2)
    offer = notice(page, f"{trio.name} seems to be gone")
    expect(player_row(page, trio.name).get_by_role("img", name="Gone")).to_be_visible()
    button(offer, "Propose a bot").tap()
    expect(notice(page, "proposes a bot")).to_be_visible()
    assert_accessible(page, without=GAMES_OWN)
    button(owner, "I'm back").click()
    expect(notice(page, trio.name)).to_have_count(0)

    slow_site.let_pass(trio.code, days=2)
    expect(offer).to_be_visible()
    trio.second.do(trio.code, "propose", question="stand_in", seat=trio.seat)
    button(notice(page, f"proposes a bot for {trio.name}"), "Agree").tap()
    expect(player_row(page, trio.name).get_by_role("img", name="Bot stands in")).to_be_visible()
    button(owner, "Take my seat back").click()
    expect(owner.locator(".toast")).to_contain_text("Make the move to come back.")
    move(trio.code, trio.absent)
    expect(player_row(page, trio.name).get_by_role("img", name="Bot stands in")).to_be_hidden()


@pytest.mark.long
def test_a_link_seats_a_new_device_once_and_the_owner_reclaims_the_seat(slow_site, open_page):
    trio = Trio(slow_site, open_page, game="alea-iacta-est")
    slow_site.let_pass(trio.code, days=2)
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
