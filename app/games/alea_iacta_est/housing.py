"""The best way to house patricians, found exactly.

Homes are filled one after another. Two partial plans that leave the same patricians for the remaining homes,
and have the same counts for the Senate cards, have the same future, so only the better one is kept. Among
patricians of one colour and sex, the most valuable is always housed first.

A set of patricians is a bit mask over their list, most valuable first, because bots score many holdings.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import add
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from app.games.alea_iacta_est.components import (
    JOKER,
    Bonus,
    Border,
    CardId,
    Colour,
    Components,
    Patrician,
    Province,
    Tally,
)
from app.games.alea_iacta_est.holdings import Holdings

Site: TypeAlias = Province | CardId
Mask: TypeAlias = int
Counts: TypeAlias = tuple[int, ...]

HOUSING_TALLIES = (Tally.COUPLES, Tally.HOUSED_WOMEN, Tally.HOUSED_MEN, Tally.UNHOUSED, Tally.EMPTY_PROVINCES)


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
    counts: Counts


_Plan: TypeAlias = tuple[int, int, tuple[tuple[Mask, Mask, int], ...]]
"""Points; the tie-break, which each housed patrician lowers; each home's woman, man and points so far."""


@cache
def _adds_to(tallies: tuple[Tally, ...], *, tile: bool, woman: bool, man: bool) -> Counts:
    """What one home adds to each of some housing tallies. `UNHOUSED` starts from all patricians."""
    counts = {
        Tally.COUPLES: woman and man,
        Tally.HOUSED_WOMEN: woman,
        Tally.HOUSED_MEN: man,
        Tally.UNHOUSED: -(woman + man),
        Tally.EMPTY_PROVINCES: tile and not (woman or man),
    }
    return tuple(int(counts[tally]) for tally in tallies)


def best_housing(components: Components, holdings: Holdings) -> Housing:
    """The arrangement with the most points, Senate cards included, and then the most valuable unhoused."""
    cards = [components.cards[name] for name in holdings.cards]
    bonuses = [card for card in cards if isinstance(card, Bonus) and card.counts in HOUSING_TALLIES]
    tallies = tuple(bonus.counts for bonus in bonuses)
    ranked = sorted(holdings.patricians, key=lambda patrician: -patrician.value)
    people = {1 << index: patrician for index, patrician in enumerate(ranked)}
    kinds: dict[tuple[Colour, str], Mask] = {}
    for bit, patrician in people.items():
        kinds[patrician.colour, patrician.sex] = kinds.get((patrician.colour, patrician.sex), 0) | bit

    sites = _sites(components, holdings)
    choices = [list(_households(components, site, kinds, tallies)) for site in sites]
    values = {0: 0} | {bit: patrician.value for bit, patrician in people.items()}
    start = tuple(len(people) * (tally is Tally.UNHOUSED) for tally in tallies)
    plans = _search(choices, values, start)

    def merit(counts: Counts) -> tuple[int, int]:
        points, tie_break, _ = plans[counts]
        return points + sum(map(Bonus.pays, bonuses, counts)), tie_break

    filled = zip(sites, plans[max(plans, key=merit)][2], strict=True)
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
    components: Components, site: Site, kinds: dict[tuple[Colour, str], Mask], tallies: tuple[Tally, ...]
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
        woman, man = women > 0, men > 0
        yield _Household(women, men, points[woman + man], _adds_to(tallies, tile=tile, woman=woman, man=man))


def _search(choices: list[list[_Household]], values: dict[Mask, int], start: Counts) -> dict[Counts, _Plan]:
    """For each set of counts that can be reached, the best plan that reaches it."""
    plans: dict[tuple[Mask, Counts], _Plan] = {(sum(values), start): (0, 0, ())}
    for households, wanted_later in zip(choices, _wanted_after(choices), strict=True):
        grown: dict[tuple[Mask, Counts], _Plan] = {}
        for (waiting, counts), (points, tie_break, filled) in plans.items():
            for women, men, site_points, added in households:
                woman, man = waiting & women, waiting & men
                if (women and not woman) or (men and not man):
                    continue
                woman, man = woman & -woman, man & -man  # the lowest bit is the most valuable
                value = values[woman] + values[man]
                merit = points + site_points + value, tie_break - value
                key = (waiting - woman - man) & wanted_later, counts and tuple(map(add, counts, added))
                if key not in grown or merit > grown[key][:2]:
                    grown[key] = *merit, (*filled, (woman, man, site_points))
        plans = grown
    return {counts: plan for (_, counts), plan in plans.items()}


def _wanted_after(choices: Sequence[list[_Household]]) -> list[Mask]:
    """For each home, the patricians whom some later home could take."""
    wanted, masks = 0, []
    for households in reversed(choices):
        masks.append(wanted)
        for household in households:
            wanted |= household.women | household.men
    return masks[::-1]
