"""The best way to house patricians, found exactly.

Homes are filled one after another. Two partial plans that leave the same patricians for the remaining homes,
and have the same counts for the Senate cards, have the same future, so only the better one is kept. Among
patricians of one colour and sex, the most valuable is always housed first.

A set of patricians is a bit mask over their list, most valuable first, because bots score many holdings.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from app.games.alea_iacta_est.components import (
    JOKER,
    Border,
    CardId,
    Colour,
    Components,
    Patrician,
    Province,
)
from app.games.alea_iacta_est.holdings import Holdings
from app.games.alea_iacta_est.housing_cards import Counts, HousingCards, housing_cards

Site: TypeAlias = Province | CardId
Mask: TypeAlias = int


class Home(Struct, frozen=True):
    """A province tile or a border province card, with whoever lives there."""

    site: Site
    woman: Patrician | None
    man: Patrician | None
    points: int
    """For the site itself."""

    @property
    def residents(self) -> list[Patrician]:
        return [patrician for patrician in (self.woman, self.man) if patrician]


class Housing(NamedTuple):
    homes: list[Home]
    unhoused: list[Patrician]


class _Household(NamedTuple):
    """One way to fill a home: with one of `women` and one of `men`. An empty mask leaves that place free."""

    women: Mask
    men: Mask
    points: int
    is_tile: bool


_Plan: TypeAlias = tuple[int, int, tuple[tuple[Mask, Mask, int], ...]]
"""Points; the tie-break, which each housed patrician lowers; each home's woman, man and points so far."""
_Plans: TypeAlias = dict[tuple[Mask, Counts], _Plan]
"""By the patricians who still wait for a home, and the counts of the Senate cards."""


def best_housing(components: Components, holdings: Holdings) -> Housing:
    """The arrangement with the most points, Senate cards included, and then the most valuable unhoused."""
    cards = housing_cards(components, holdings)
    ranked = sorted(holdings.patricians, key=lambda patrician: -patrician.value)
    people = {1 << index: patrician for index, patrician in enumerate(ranked)}
    kinds: dict[tuple[Colour, str], Mask] = {}
    for bit, patrician in people.items():
        kinds[patrician.colour, patrician.sex] = kinds.get((patrician.colour, patrician.sex), 0) | bit

    sites = _sites(components, holdings)
    choices = [list(_households(components, site, kinds)) for site in sites]
    values = {0: 0} | {bit: patrician.value for bit, patrician in people.items()}
    plans: _Plans = {(sum(values), cards.start): (0, 0, ())}
    for households, wanted_later in zip(choices, _wanted_after(choices), strict=True):
        plans = _fill_home(plans, households, wanted_later, values, cards)

    filled = zip(sites, max(plans.values(), key=lambda plan: plan[:2])[2], strict=True)
    homes = [Home(site, people.pop(w, None), people.pop(m, None), points) for site, (w, m, points) in filled]
    return Housing(homes, sorted(people.values()))


def _sites(components: Components, holdings: Holdings) -> list[Site]:
    """The joker first and then colour by colour, so that few colours are undecided at a time."""
    order = [JOKER, *components.colours]
    keyed: list[tuple[int, int, Site]] = [(order.index(p.colour), -p.value, p) for p in holdings.provinces]
    for name in holdings.cards:
        if isinstance(card := components.cards[name], Border):
            keyed.append((order.index(card.colours[0]), 1, name))
    return [site for *_, site in sorted(keyed)]


def _households(
    components: Components, site: Site, kinds: dict[tuple[Colour, str], Mask]
) -> Iterator[_Household]:
    """Fullest first, so that of two equal plans the one that fills the better province is kept."""
    if tile := isinstance(site, Province):
        points = (site.value - components.empty_province_loses, site.value, site.value)
        colours = components.colours if site.colour == JOKER else [site.colour]
        pairs = [(colour, colour) for colour in colours]
    else:
        card = components.cards[site]
        assert isinstance(card, Border)
        points = card.points
        pairs = [(hers, his) for hers in card.colours for his in card.colours]
    masks: list[tuple[Mask, Mask]] = []
    for hers, his in pairs:
        women, men = kinds.get((hers, "woman"), 0), kinds.get((his, "man"), 0)
        masks += [(women, men), (women, 0), (0, men), (0, 0)]
    for women, men in dict.fromkeys(masks):
        yield _Household(women, men, points[(women > 0) + (men > 0)], tile)


def _fill_home(
    plans: _Plans,
    households: list[_Household],
    wanted_later: Mask,
    values: dict[Mask, int],
    cards: HousingCards,
) -> _Plans:
    grown: _Plans = {}
    for (waiting, counts), (points, tie_break, filled) in plans.items():
        for women, men, site_points, is_tile in households:
            woman, man = waiting & women, waiting & men
            if (women and not woman) or (men and not man):
                continue
            woman, man = woman & -woman, man & -man  # the lowest bit is the most valuable
            value, rest = values[woman] + values[man], waiting - woman - man
            paid, counted = 0, counts
            if counts:
                unhoused = (rest & ~wanted_later).bit_count()
                paid, counted = cards.pay(counts, is_tile, woman > 0, man > 0, unhoused)
            merit = points + site_points + value + paid, tie_break - value
            key = rest & wanted_later, counted
            if key not in grown or merit > grown[key][:2]:
                grown[key] = *merit, (*filled, (woman, man, site_points))
    return grown


def _wanted_after(choices: Sequence[list[_Household]]) -> list[Mask]:
    """For each home, the patricians whom some later home could take."""
    wanted, masks = 0, []
    for households in reversed(choices):
        masks.append(wanted)
        for household in households:
            wanted |= household.women | household.men
    return masks[::-1]
