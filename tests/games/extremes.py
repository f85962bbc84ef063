"""Sets of components that pass every check, and go as far as the limits allow in what costs most."""

from itertools import combinations, pairwise, product
from random import Random

from msgspec.structs import replace

from app.engine import Context, FastChance
from app.games import alea_iacta_est, caesars_empire, provincia_romana, quo_vadis
from app.games.alea_iacta_est.components import Bonus, Border, Layout
from app.games.alea_iacta_est.rules.housing_cards import HOUSING_TALLIES
from app.games.caesars_empire.components import City, LargeSide, Link, Side, Supplies, Supply
from app.games.provincia_romana.components import Building, Draft, SenateCard
from app.games.provincia_romana.model.effects import Conspiracy
from app.games.quo_vadis.components import Committee, Limits, Path, Stack


def layers_of_cities(layers, width):
    """Each city is linked to all of the next layer, and to its neighbours in its own."""
    standard = caesars_empire.GAME.components
    rows = [[f"city-{layer}-{place}" for place in range(width)] for layer in range(layers)]
    region = next(iter(standard.regions))
    cities = [
        City(name, name, -10 + layer * 50 / layers, 26 + place * 30 / width, region, 1)
        for layer, row in enumerate(rows)
        for place, name in enumerate(row)
    ]
    pairs = [pair for near, far in pairwise([[standard.rome.id], *rows]) for pair in product(near, far)]
    links = [Link(pair, 1) for pair in (*pairs, *(pair for row in rows for pair in pairwise(row)))][:300]
    inner = {standard.rome.id, *(city.id for city in cities[: min(60, 150 // (2 * width)) // width * width])}
    small = Side([c for c in cities if c.id in inner], [link for link in links if set(link.between) <= inner])
    rest = [c for c in cities if c.id not in inner], [link for link in links if link not in small.links]
    return replace(
        standard,
        roads_per_player=99,
        points=replace(standard.points, same_goods=list(range(12)), gold=list(range(20))),
        treasures=Supplies(Supply(12, 20), Supply(12, 20)),
        small_map=small,
        large_map=LargeSide(rest[0], rest[1][:150], adds_to_small_map=True),
    )


def caesar_game(layers, width):
    """The rules for such a map, and a new game of five."""
    rules = caesars_empire.GAME.rules(layers_of_cities(layers, width))
    return rules, rules.setup(5, caesars_empire.GAME.types.options(), Context(FastChance(Random(0))))


def caesar_choosing_among_many_ways():
    """Played at random, until the mover has more ways home than are listed."""
    (rules, state), rng = caesar_game(20, 3), Random(1)
    while not rules.public(state).steps_home:
        (seat,) = rules.turn(state)
        rules.apply(state, seat, rng.choice(rules.actions(state, seat)), Context(FastChance(rng)))
    return rules, state


def borders_everywhere():
    """Every card bears on the housing, and there are as many provinces and patricians as can be."""
    colours = [f"colour{number}" for number in range(8)]
    cards = {f"{a}-{b}": Border((a, b), (0, 3, 5), numeral="B") for a, b in combinations(colours, 2)}
    for tally, per in product(HOUSING_TALLIES, range(15, 21)):
        cards[f"{tally}{per}"] = Bonus(tally, points=20, per=per, most=0, numeral="T")
    cards |= {f"{c}-{c}": Border((c, c), (0, 3, 5), numeral="B") for c in colours[:2]}
    return replace(
        alea_iacta_est.GAME.components,
        colours=colours,
        dice_per_player=12,
        province_values=list(range(1, 9)),
        patrician_values=list(range(1, 9)),
        cards_drawn=6,
        layouts=[Layout(seats, 10, True, cards_won=6, provinces=6, columns=10) for seats in range(2, 6)],
        cards=cards,
    )


def free_conspiracies():
    """Every building is free and unlike the others, and so is every Senate card, a conspiracy."""
    standard = provincia_romana.GAME.components
    kept = {standard.warehouse, *(city.personal for city in standard.cities)}
    buildings = [card for card in standard.buildings if card.id in kept]
    buildings += [
        Building(20, "civic", {}, 1, id=f"house{n}", name="House") for n in range(80 - len(buildings))
    ]
    return replace(
        standard,
        rounds=10,
        hand_limit=12,
        draft=Draft(face_up=8, face_down=8, markers=6, twice_up_to_seats=3),
        buildings=buildings,
        senate=[SenateCard(20, {}, Conspiracy(), id=f"plot{n}", name="Plot") for n in range(80)],
    )


def long_climb():
    """A single file of the largest committees, with a laurel on every path and no small change."""
    committees = [
        Committee(f"hall{n}", "Hall", seats=9, votes=8 * (n == 28), entry=n == 0, x=n % 6 * 20, y=n // 6 * 20)
        for n in range(30)
    ]
    return replace(
        quo_vadis.GAME.components,
        senators_per_player=12,
        senate="hall29",
        caesar_starts="path0",
        laurels=[Stack(2 * (n % 10 + 1), caesar=n >= 10, count=50) for n in range(20)],
        committees=committees,
        paths=[Path(f"path{n}", f"hall{n}", f"hall{n + 1}", space=True) for n in range(29)],
        rewards=replace(quo_vadis.GAME.components.rewards, value=20),
        limits=Limits(30, same_motion=5, idle_laps=20, idle_laps_unwarned=19, promise_length=500),
    )
