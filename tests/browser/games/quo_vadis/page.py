"""Finds and presses the parts of a Quo Vadis? table, and sets up a position for it."""

import re

from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.games.quo_vadis.deals.served import ServedTable
from tests.rig.browser.board import await_answer
from tests.rig.browser.keyboard import Keyboard

RED, BLACK, WHITE = range(3)
PATHS = {path.id: path for path in GAME.components.paths}
NOT_TO_THE_SENATE = {"type": "caesar_on", "space": "n-senate", "will": False}


def starting(words):
    return re.compile(f"^{words}")


class Page:
    """One player's browser."""

    def __init__(self, page):
        self.page = page
        self.cards = page.get_by_role("region", name=re.compile("Choices and offers|Auswahl und Angebote"))
        self.offers = self.cards.locator(".qv-offer")
        self.composer = self.cards.get_by_role("form")
        self.prompt = page.locator(".top-line-prompt")
        self.text = page.get_by_role("region", name="Board as text")

    def press(self, words, within=None):
        (within or self.cards).get_by_role("button", name=starting(words)).click()
        await_answer(self.page)

    def committee(self, named):
        return self.page.locator(f"[data-committee={named}]")

    def confirm(self, words):
        self.press(words, self.page.locator(".top-line"))

    def side(self, own):
        """The rarer terms of one party, which this unfolds."""
        more = self.composer.get_by_role("button", name="More terms")
        if more.get_attribute("aria-expanded") == "false":
            more.click()
        return self.composer.locator(".qv-side").nth(0 if own else 1)

    def send(self):
        self.press("Send offer", self.composer)
        expect(self.composer).to_have_count(0)


class KeyboardPage(Page):
    """A player who has only roles, names and keys."""

    def __init__(self, page):
        super().__init__(page)
        self.keys = Keyboard(page)
        self.hear = self.keys.hear

    def press(self, words, within=None):
        self.keys.activate("button", starting(words), within=within)

    def is_led_to(self, role, words):
        expect(self.page.get_by_role(role, name=starting(words)).first).to_be_focused()

    def confirm(self, words):
        self.is_led_to("button", words)
        self.keys.press("Enter")


def sample_position(site, dealt=lambda laurel: not laurel["caesar"]):
    """Red is to move, holds a I, and sits with Black in a committee of three. White holds one laurel."""
    table = ServedTable(site, dealt=lambda spaces: dealt(spaces["d-g"]) and not spaces["d-h"]["caesar"])
    table.enter("d", "d", "d", "a", "c")
    table.act(WHITE, "name_motion", path="d-h")
    table.act(WHITE, "accept", offer=(deal := table.offer(RED, WHITE, give=[table.votes()])))
    table.act(WHITE, "advance", path="d-h", deals=[deal])
    return table


def assert_fits_a_phone(page, targets):
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    sizes = page.locator(targets).evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert sizes
    for size in sizes:
        assert min(size["width"], size["height"]) >= 43.9
        assert 0 <= size["left"] < size["right"] <= 390
