from collections import Counter
from itertools import combinations

import pytest

from app.games.caesars_empire import GAME
from app.games.caesars_empire.components import GOODS
from app.games.caesars_empire.options import Options
from tests.games.caesars_empire.positions import RULES, deal


@pytest.mark.parametrize(("seats", "of_each_good", "gold"), [(2, 3, 6), (3, 3, 6), (4, 4, 8), (5, 4, 8)])
def test_every_treasure_lies_on_a_city(seats, of_each_good, gold):
    assert Counter(deal(seats).treasures.values()) == {**dict.fromkeys(GOODS, of_each_good), "gold": gold}


def test_the_variant_deals_thirty_treasures_out_of_all_forty():
    deals = [Counter(deal(2, seed, all_treasures=True).treasures.values()) for seed in range(20)]
    assert {dealt.total() for dealt in deals} == {30}
    assert max(dealt[good] for dealt in deals for good in GOODS) == 4


def test_anyone_may_start():
    assert {RULES.turn(deal(5, seed))[0] for seed in range(40)} == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("options", "most"), [(Options(), 5), (Options(all_treasures=True), 3), (Options(whole_regions=True), 3)]
)
def test_either_variant_limits_the_table_to_three(options, most):
    assert GAME.seat_limits(GAME.components, options) == (2, most)


@pytest.mark.parametrize(("size", "regions", "links"), [("small", 6, 49), ("large", 8, 76)])
def test_a_map_has_regions_of_five_cities(size, regions, links):
    assert [len(cities) for cities in RULES.boards[size].regions.values()] == [5] * regions
    assert len({frozenset(link.between) for link in GAME.components.map(size).links}) == links


def test_no_two_links_cross():
    side = GAME.components.map("large")
    at = {place.id: complex(place.lon, place.lat) for place in [GAME.components.rome, *side.cities]}

    def parts(link, other):
        """Whether the ends of the other link lie on different sides of this one."""
        start, end = (at[place] for place in link.between)
        one, two = (((at[place] - start) / (end - start)).imag for place in other.between)
        return one * two < 0

    apart = [(a, b) for a, b in combinations(side.links, 2) if not set(a.between) & set(b.between)]
    assert [(a, b) for a, b in apart if parts(a, b) and parts(b, a)] == []
