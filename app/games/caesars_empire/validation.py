"""Finds the mistakes that would make a set of components unplayable."""

from collections.abc import Iterator

from app.engine import KeyPath, Mistake, quoted, reachable, repeats, unknown
from app.games.caesars_empire.components import City, Components, Link, MapSize, Place

FEWEST_CITIES = 5


def find_mistakes(box: Components) -> Iterator[Mistake]:
    yield from _on_map(box, "small")
    yield from _on_map(box, "large")
    supplies = (box.treasures.small, box.treasures.large)
    for key, scale, most in (
        ("same_goods", box.points.same_goods, max(supply.of_each_good for supply in supplies)),
        ("gold", box.points.gold, max(supply.gold for supply in supplies)),
    ):
        if len(scale) < most:
            message = f"This gives points for up to {len(scale)} tokens, but a player can collect {most}."
            yield Mistake(("points", key), message)


def _on_map(box: Components, size: MapSize) -> Iterator[Mistake]:
    cities: dict[KeyPath, City] = {}
    links: dict[KeyPath, Link] = {}
    for key, part in box.parts_of(size).items():
        cities |= {(key, "cities", index): city for index, city in enumerate(part.cities)}
        links |= {(key, "links", index): link for index, link in enumerate(part.links)}
    places: dict[KeyPath, Place] = {("rome",): box.rome, **cities}
    yield from _in_places(places)
    yield from _in_links(links, [place.id for place in places.values()], box.roads_per_player)

    steps = [step for link in links.values() for step in (link.between, link.between[::-1])]
    linked = reachable([box.rome.id], steps)
    for path, city in cities.items():
        if city.region not in box.regions:
            yield Mistake((*path, "region"), unknown("region", city.region, box.regions))
        if city.id not in linked:
            yield Mistake((*path, "id"), f"No chain of links leads from {city.name} to {box.rome.name}.")

    if len(cities) < FEWEST_CITIES:
        yield Mistake((f"{size}_map", "cities"), f"A map needs at least {FEWEST_CITIES} cities.")
    supply = box.treasures.small if size == "small" else box.treasures.large
    if (tokens := len(supply.tokens())) < len(cities):
        yield Mistake(("treasures", size), f"These are {tokens} treasures, for {len(cities)} cities.")
    elif size == "small" and len(box.treasures.large.tokens()) < len(cities):
        message = "With uneven treasures the small map draws from these, and they are too few for it."
        yield Mistake(("treasures", "large"), message)


def _in_places(places: dict[KeyPath, Place]) -> Iterator[Mistake]:
    yield from repeats((((*path, "id"), p.id) for path, p in places.items()), 'Two places have the id "{}".')
    earlier: list[Place] = []
    for path, place in places.items():
        for other in earlier:
            if (place.lon, place.lat) == (other.lon, other.lat):
                yield Mistake(path, f"{place.name} lies on top of {other.name}. Change lon or lat.")
                break
        earlier.append(place)


def _in_links(links: dict[KeyPath, Link], places: list[str], roads_per_player: int) -> Iterator[Mistake]:
    pairs = (((*path, "between"), " and ".join(sorted(link.between))) for path, link in links.items())
    yield from repeats(pairs, "Another link joins {} already.")
    for path, link in links.items():
        for index, end in enumerate(link.between):
            if end not in places:
                yield Mistake((*path, "between", index), unknown("city", end, places))
        if link.between[0] == link.between[1]:
            yield Mistake((*path, "between"), f"This link joins {quoted(link.between[0])} to itself.")
        if link.roads > roads_per_player:
            message = f"This link takes {link.roads} roads, and a player has only {roads_per_player}."
            yield Mistake((*path, "roads"), message)
