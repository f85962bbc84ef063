"""Finds the parts of a Caesar's Empire table, and sets up a game of two for it."""

from playwright.sync_api import expect

from tests.rig.browser.positions import seeded_table
from tests.rig.client import in_turn

# After these, the second player can reach Caesarodunum from Narbo by a way as short as the first player's.
FORK = [
    "roma-mediolanum",
    "roma-tharros",
    "mediolanum-argentoratum",
    "tharros-narbo",
    "argentoratum-caesarodunum",
]
BESIDE_THE_CARD = [".ce-map", ".players", ".talk", "#board-text"]


class Duel:
    def __init__(self, site, open_page):
        players = site.player("Livia"), site.player("Cato")
        self.code = seeded_table(*players)
        self.first, self.second = in_turn(self.code, *players)
        self._url, self._open_page = f"{site.url}/t/{self.code}", open_page

    def build(self, *chains):
        for chain in chains:
            mover, _ = in_turn(self.code, self.first, self.second)
            action = {"type": "build", "chain": chain.split("-")}
            mover.do(self.code, "act", action=action, seen=mover.look(self.code)["version"])

    def open(self, player, **options):
        page = self._open_page(self._url, player=player, **options)
        expect(page.locator("[data-city]")).to_have_count(31)
        return page

    @property
    def game(self):
        return self.first.state(self.code)["game"]


def city(page, name):
    return page.locator(f"[data-city={name}]")


def card(page):
    return page.locator(".ce-card")
