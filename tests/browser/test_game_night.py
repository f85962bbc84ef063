"""A game through the pages, with everything going wrong that should not matter."""

import pytest
from playwright.sync_api import expect

from tests.rig.browser.board import as_shown, await_answer
from tests.rig.browser.pages import button, give_name
from tests.rig.client import Client, leave_to_bots
from tests.rig.server import eventually

CHOICES = "[data-reachable], [data-way]"


def roads(page):
    return page.locator(".ce-road")


class Devices:
    def __init__(self, laptop, phone):
        self.laptop, self.phone = laptop, phone

    def next_mover(self):
        """The page whose turn it is, or None once the game is over."""

        def look():
            if button(self.laptop, "Rematch").count():
                return [None]
            return [page for page in (self.laptop, self.phone) if page.locator(CHOICES).count()]

        return eventually(look)[0]

    def move(self, page):
        press = "tap" if page is self.phone else "click"
        if not page.locator("[data-way]").count():
            getattr(page.locator("[data-reachable]").first, press)()
        getattr(page.locator("[data-confirm]"), press)()
        await_answer(page)

    def play(self, moves):
        for _ in range(moves):
            if page := self.next_mover():
                self.move(page)


@pytest.mark.long
def test_friends_play_through_a_crash_and_a_closed_browser_to_the_final_score(
    serve, postgres, open_page, start_phone, whole_games
):
    server = serve(postgres.new_database())
    laptop = open_page(server.url)
    laptop.get_by_role("article").filter(has_text="Caesar's Empire").get_by_role(
        "button", name="Create a table"
    ).click()
    give_name(laptop, "Livia")
    invitation = laptop.get_by_role("region", name="Invite").get_by_role("textbox").input_value()

    phone = start_phone(invitation)
    button(phone, "Take a seat").tap()
    give_name(phone, "Marcus")
    expect(laptop.get_by_role("region", name="Seats")).to_contain_text("Marcus")
    button(laptop, "Add a normal bot").click()
    expect(phone.get_by_role("region", name="Seats")).to_contain_text("Cato")
    button(laptop, "Start the game").click()
    devices = Devices(laptop, phone)
    devices.play(2)

    built = roads(devices.next_mover()).count()
    assert built >= 2
    server.kill()
    for page in (laptop, phone):
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    for page in (laptop, phone):
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        expect(roads(page)).to_have_count(built)
    devices.play(2)

    while devices.next_mover() is not laptop:
        devices.move(phone)
    phone.context.close()
    while laptop.locator(CHOICES).count():
        devices.move(laptop)
    phone = devices.phone = start_phone(server.url)
    phone.get_by_role("region", name="Your games").get_by_role("link", name="Your turn").tap()
    assert devices.next_mover() is phone
    expect(roads(phone)).to_have_count(roads(laptop).count())

    devices.play(100 if whole_games else 1)
    players = (Client(server, page.context.cookies()[0]["value"]) for page in (laptop, phone))
    leave_to_bots(invitation[-8:], *players)
    result = eventually(lambda: server.guest().state(invitation[-8:])["result"])
    by_rank = as_shown(score for _, score in sorted(zip(result["ranks"], result["scores"], strict=True)))
    for page in (laptop, phone):
        expect(page.locator(".score-total td")).to_have_text(by_rank)
