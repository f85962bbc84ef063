"""Estimates what a player's holdings will score in the end, and what another prize would add."""

from functools import lru_cache
from math import exp
from operator import attrgetter

from app.games.alea_iacta_est.components import (
    JOKER,
    Bonus,
    Border,
    Colour,
    Layout,
    Patrician,
    Province,
    Tally,
)
from app.games.alea_iacta_est.model.holdings import Holdings, Prize, with_prize
from app.games.alea_iacta_est.rules.scoring import Scorer

HOPE = (0.0, 0.2, 0.35, 0.45, 0.52, 0.57, 0.6)
"""The chance that a patrician will still find a home, by the number of rounds to come."""
WAITING, KIND_WANTED, GROWTH = 0.55, 0.3, 0.85
"""Rough weights for `Valuation.worth`, beside 1 for an empty place in a home."""


class Valuation:
    def __init__(self, scorer: Scorer, holdings: Holdings, layout: Layout, rounds: int) -> None:
        """`rounds` is the number of rounds after the current one."""
        self._scorer, self._holdings, self._setting = scorer, holdings, (layout, rounds)
        self.sheet = sheet = scorer.sheet(holdings)
        self.hope = HOPE[min(rounds, len(HOPE) - 1)]
        self.empty_homes = sum(not home.residents for home in sheet.homes)
        vacancies = [
            (home, sex)
            for home in sheet.homes
            for sex, resident in (("woman", home.woman), ("man", home.man))
            if not resident
        ]
        self.vacancies = len(vacancies)
        self.kinds_wanted = len(
            {
                (colour, sex)
                for home, sex in vacancies
                for colour in _colours(scorer, home.site, home.residents)
            }
        )
        waiting = {
            (each.colour, each.sex): each.value for each in sorted(sheet.unhoused, key=attrgetter("value"))
        }
        self.first_in_line = sum(waiting.values())
        self.card_growth = _card_growth(scorer, holdings, layout, rounds)
        later = (
            WAITING * (sheet.tie_break + self.first_in_line)
            + self.vacancies
            + KIND_WANTED * self.kinds_wanted
        )
        self.worth = sheet.total + self.hope * later + GROWTH * self.card_growth
        """A first guess at the final score, by which prizes are compared."""

    def with_prize(self, prize: Prize) -> "Valuation":
        return valuation_of(self._scorer, with_prize(self._holdings, prize), *self._setting)


valuation_of = lru_cache(maxsize=4096)(Valuation)


def _colours(scorer: Scorer, site: Province | str, residents: list[Patrician]) -> list[Colour]:
    if not isinstance(site, Province):
        card = scorer.components.cards[site]
        assert isinstance(card, Border)
        return list(card.colours)
    if site.colour != JOKER:
        return [site.colour]
    return [residents[0].colour] if residents else scorer.components.colours


def _card_growth(scorer: Scorer, holdings: Holdings, layout: Layout, rounds: int) -> float:
    """What the Senate cards will pay on top, with a fair share of the later rounds."""
    share = rounds / layout.seats
    provinces, patricians = share * layout.provinces, share * layout.columns
    colours = len(scorer.components.colours)
    missing = colours - len({province.colour for province in holdings.provinces} - {JOKER})
    more = {
        Tally.PROVINCES: provinces,
        Tally.MINOR_PROVINCES: provinces * 0.55,
        Tally.COLOURS: missing * (1 - exp(-1.2 * provinces / colours)),
        Tally.PATRICIANS: patricians,
        Tally.FORTUNA_TILES: rounds * 0.9,
        Tally.CARDS: share * layout.cards_won,
        Tally.CHIPS: rounds * 1.2,
        Tally.COUPLES: patricians * 0.33,
        Tally.HOUSED_WOMEN: patricians * 0.42,
        Tally.HOUSED_MEN: patricians * 0.42,
        Tally.UNHOUSED: patricians * 0.3,
        Tally.EMPTY_PROVINCES: provinces * 0.25,
    }
    growth = 0.0
    for name, paid in scorer.sheet(holdings).cards.items():
        if isinstance(card := scorer.components.cards[name], Bonus):
            hoped = more[card.counts] * card.points / card.per
            growth += min(hoped, card.most - paid) if card.most else hoped
    return growth
