"""Finds the parts of a Provincia Romana table, and arranges a position for it."""

from msgspec.structs import replace

from app.games import provincia_romana
from app.games.provincia_romana.model.box import Box
from tests.rig.browser.positions import arrange
from tests.rig.client import started_table

GAME = "provincia-romana"
STANDARD = provincia_romana.GAME.components
NAMES = "Giorgio", "Piero", "Alessandra", "Livia", "Cato", "Flavia"
FRAME = [".toolbar", ".players", ".talk", "#board-text"]
"""What axe looks at in the opening only."""


def take_from_the_piles(state):
    """A position's cards were added to the box. The server can only sample a state that has none too many."""
    held = [
        card
        for city in state.cities
        for card in (*city.hand, *city.favours, *(standing.card for standing in city.buildings))
    ]
    for deck, pile in state.piles.items():
        added = [*pile.top, *pile.discards, *(card for card in held if card in Box(STANDARD).cards(deck))]
        del pile.cards[: len(added)]


class Arranged:
    def __init__(self, site, open_page, position, hints=False, **changes):
        self.players = [site.player(name) for name in NAMES[: len(position.state.cities)]]
        self.code = started_table(*self.players, game=GAME, hints=hints)
        take_from_the_piles(position.state)
        arrange(site.database_url, self.code, position.state, replace(STANDARD, **changes))
        self._url, self._open_page = f"{site.url}/t/{self.code}", open_page

    def open(self, seat, **options):
        return self._open_page(self._url, player=self.players[seat], **options)

    def city(self, seat):
        return self.players[seat].state(self.code)["game"]["cities"][seat]


def held(page, card):
    return page.locator(f".pr-hand [data-card={card}]")


def take_up(page, card):
    held(page, card).first.locator(".pr-piece").click()


def as_text(page):
    return page.get_by_role("region", name="Board as text")
