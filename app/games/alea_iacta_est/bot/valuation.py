"""Estimates what a player's holdings will score in the end, and what another prize would add."""

from functools import lru_cache
from math import exp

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
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.rules.scoring import Scorer

HOPE = (0.0, 0.2, 0.35, 0.45, 0.52, 0.57, 0.6)
"""The chance that a patrician will still find a home, by the number of rounds to come."""
VACANCY_WORTH = 1.6
"""What an empty place in a home is worth, before it is multiplied by `HOPE`."""


class Valuation:
    def __init__(self, scorer: Scorer, holdings: Holdings, layout: Layout, rounds: int) -> None:
        """`rounds` is the number of rounds after the current one."""
        self.sheet = sheet = scorer.sheet(holdings)
        self.hope = HOPE[min(rounds, len(HOPE) - 1)]
        self._weakest: dict[tuple[Colour, str], int] = {}
        """By colour and sex, the value that a newcomer would displace: -1 if the home's own points rise."""
        self._waiting: dict[tuple[Colour, str], int] = {}
        self.vacancies = self.empty_homes = 0
        vacant: set[tuple[Colour, str]] = set()
        for home in sheet.homes:
            colours = _colours(scorer, home.site, home.residents)
            empty = not home.residents
            self.empty_homes += empty
            for sex, resident in (("woman", home.woman), ("man", home.man)):
                value = resident.value if resident else -(empty or not isinstance(home.site, Province))
                for colour in colours:
                    self._weakest[colour, sex] = min(value, self._weakest.get((colour, sex), value))
                if not resident:
                    self.vacancies += 1
                    vacant.update((colour, sex) for colour in colours)
        self.kinds_wanted = len(vacant)
        for patrician in sheet.unhoused:
            kind = patrician.colour, patrician.sex
            self._waiting[kind] = max(patrician.value, self._waiting.get(kind, 0))
        self.first_in_line = sum(self._waiting.values())
        self.card_growth = _card_growth(scorer, holdings, layout, rounds)
        self._colours = scorer.components.colours

    def of_patrician(self, patrician: Patrician) -> float:
        kind = patrician.colour, patrician.sex
        waiting = self.hope * patrician.value * (0.4 if kind in self._waiting else 1)
        if (displaced := self._weakest.get(kind)) is None or displaced >= patrician.value:
            return waiting
        return patrician.value - displaced + self.hope * (displaced if displaced > 0 else -VACANCY_WORTH / 2)

    def of_province(self, province: Province) -> float:
        if province.colour == JOKER:
            return (
                max(self.of_province(Province(colour, province.value)) for colour in self._colours)
                + self.hope
            )
        residents = [self._waiting.get((province.colour, sex), 0) for sex in ("woman", "man")]
        hoped = residents.count(0) * VACANCY_WORTH + (not any(residents))
        return province.value - (not any(residents)) + sum(residents) * (1 - self.hope) + self.hope * hoped


valuation_of = lru_cache(maxsize=2048)(Valuation)


def _colours(scorer: Scorer, site: Province | str, residents: list[Patrician]) -> list[Colour]:
    if not isinstance(site, Province):
        card = scorer.components.cards[site]
        assert isinstance(card, Border)
        return list(card.colours)
    if site.colour != JOKER:
        return [site.colour]
    return [residents[0].colour] if residents else scorer.components.colours


def _card_growth(scorer: Scorer, holdings: Holdings, layout: Layout, rounds: int) -> float:
    """What the Senate cards will pay on top, with a fair share of this round and the later ones."""
    share = (rounds + 0.6) / layout.seats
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
