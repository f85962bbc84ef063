"""Finds the way to house a player's patricians that scores most.

Homes are filled one after another. Two partial plans that leave the same patricians for the remaining homes,
and have the same counts for the Senate cards, have the same future, so only the better one is kept. Among
patricians of one colour and sex, the most valuable is always housed first.

A host's own cards can make millions of plans differ. So once a budget of plans is spent, only the best few
go on, and the housing may fall short of the best. The budget is well above what the standard set needs.

A set of patricians is a bit mask over their list, most valuable first, because bots score many holdings.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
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
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.rules.housing_cards import Change, Counts, HousingCards, housing_cards

Site: TypeAlias = Province | CardId
Mask: TypeAlias = int

MOST_PLANS = 30_000
FEWEST_PLANS = 20
"""How many plans are kept for each further home once the budget is spent."""

_POINT = 2**16
"""The merit of one point. Each housed patrician's value is subtracted from the merit, as the tie-break."""


class Home(Struct, frozen=True):
    """A province tile or a border province card, with whoever lives there."""

    site: Site
    woman: Patrician | None
    man: Patrician | None
    points: int
    """The points for the site itself."""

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


_Filling: TypeAlias = tuple[Mask, Mask, int]
"""A home's woman and man, and the points for the site."""
_Plan: TypeAlias = "tuple[int, _Filling, _Plan | None]"
"""A plan's merit, its last home, and the plan before that home."""
_Step: TypeAlias = tuple[int, Mask, Change, _Filling]
"""The merit that filling a home gains, and who still waits after it."""
_Plans: TypeAlias = dict[tuple[Mask, Counts], _Plan]
"""The best plan for each set of patricians who still need a home, and each state of the Senate cards."""


def best_housing(components: Components, holdings: Holdings, budget: int = MOST_PLANS) -> Housing:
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
    plans: _Plans = {(sum(values), cards.start): (0, (0, 0, 0), None)}
    for households, wanted_later in zip(choices, _wanted_after(choices), strict=True):
        if len(plans) > (room := max(FEWEST_PLANS, budget // 3)):
            plans = dict(nlargest(room, plans.items(), key=lambda item: item[1][0]))
        budget -= len(plans)
        plans = _fill_home(plans, households, wanted_later, values, cards)
    filled = zip(sites, _fillings(max(plans.values(), key=itemgetter(0))), strict=True)
    homes = [Home(site, people.pop(w, None), people.pop(m, None), points) for site, (w, m, points) in filled]
    return Housing(homes, sorted(people.values()))


def _sites(components: Components, holdings: Holdings) -> list[Site]:
    """The homes in the order of filling: the joker, then by colour, so that few colours are open at once."""
    borders = {name: card for name in holdings.cards if isinstance(card := components.cards[name], Border)}
    order = [JOKER, *_colour_order(tuple(components.colours), tuple(borders.values()))]
    keyed: list[tuple[int, int, Site]] = [(order.index(p.colour), -p.value, p) for p in holdings.provinces]
    keyed += [(min(map(order.index, card.colours)), 1, name) for name, card in borders.items()]
    return [site for *_, site in sorted(keyed)]


@lru_cache(maxsize=256)
def _colour_order(colours: tuple[Colour, ...], borders: tuple[Border, ...]) -> tuple[Colour, ...]:
    """Borders join the colours in a ring. This starts the ring where it splits the fewest of them."""

    def stretch(order: tuple[Colour, ...]) -> int:
        return sum(abs(order.index(card.colours[0]) - order.index(card.colours[1])) for card in borders)

    return min((colours[first:] + colours[:first] for first in range(len(colours))), key=stretch)


def _households(
    components: Components, site: Site, kinds: dict[tuple[Colour, str], Mask]
) -> Iterator[_Household]:
    """The ways to fill a home. The fullest is first, so that of equal plans the better province is filled."""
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
    steps: dict[Mask, list[_Step]] = {}
    for (waiting, counts), plan in plans.items():
        if waiting not in steps:
            steps[waiting] = _steps(waiting, households, wanted_later, values)
        for gain, rest, change, filling in steps[waiting]:
            paid, counted = cards.pay(counts, change)
            merit, key = plan[0] + gain + paid * _POINT, (rest, counted)
            if (rival := grown.get(key)) is None or merit > rival[0]:
                grown[key] = merit, filling, plan
    return grown


def _steps(
    waiting: Mask, households: list[_Household], wanted_later: Mask, values: dict[Mask, int]
) -> list[_Step]:
    steps = []
    for women, men, site_points, is_tile in households:
        woman, man = waiting & women, waiting & men
        if (women and not woman) or (men and not man):
            continue
        woman, man = woman & -woman, man & -man  # the lowest bit is the most valuable
        value, rest = values[woman] + values[man], waiting - woman - man
        change = is_tile, woman > 0, man > 0, (rest & ~wanted_later).bit_count()
        gain = (site_points + value) * _POINT - value
        steps.append((gain, rest & wanted_later, change, (woman, man, site_points)))
    return steps


def _fillings(plan: _Plan) -> list[_Filling]:
    _, last, before = plan
    return [*_fillings(before), last] if before else []


def _wanted_after(choices: Sequence[list[_Household]]) -> list[Mask]:
    """For each home, the patricians whom some later home could take."""
    wanted, masks = 0, []
    for households in reversed(choices):
        masks.append(wanted)
        for household in households:
            wanted |= household.women | household.men
    return masks[::-1]
