"""The types of the game's components. Their values are in components.toml."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.engine import Component, Id, Name, Translatable

CityId: TypeAlias = str
RegionId: TypeAlias = str
MapSize: TypeAlias = Literal["small", "large"]
Score: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Scale: TypeAlias = Annotated[list[Score], Meta(min_length=1, max_length=20)]


class Treasure(StrEnum):
    MEAT = "meat"
    GRAPES = "grapes"
    WHEAT = "wheat"
    WINE = "wine"
    OIL = "oil"
    GEMS = "gems"
    WOOD = "wood"
    OLIVES = "olives"
    GOLD = "gold"


GOODS = tuple(treasure for treasure in Treasure if treasure is not Treasure.GOLD)


class Place(Translatable, frozen=True):
    id: Id
    name: Name
    lon: Annotated[float, Meta(ge=-15, le=45)]
    lat: Annotated[float, Meta(ge=25, le=60)]


class City(Place, frozen=True):
    region: Id
    value: Score


class Link(Component, frozen=True):
    between: tuple[Id, Id]
    roads: Annotated[int, Meta(ge=1, le=5)]


class Side(Component, frozen=True):
    cities: Annotated[list[City], Meta(max_length=60)]
    links: Annotated[list[Link], Meta(max_length=150)]


class LargeSide(Side, frozen=True):
    adds_to_small_map: bool


class Points(Component, frozen=True):
    different_goods: Annotated[list[Score], Meta(min_length=8, max_length=8)]
    same_goods: Scale
    gold: Scale
    most_roads_left: Score
    per_road: Annotated[int, Meta(ge=1, le=9)]
    per_road_with_gold: Annotated[int, Meta(ge=1, le=9)]


class Supply(Component, frozen=True):
    of_each_good: Annotated[int, Meta(ge=0, le=12)]
    gold: Annotated[int, Meta(ge=0, le=20)]

    def tokens(self) -> list[Treasure]:
        return [*GOODS] * self.of_each_good + [Treasure.GOLD] * self.gold


class Supplies(Component, frozen=True):
    small: Supply
    large: Supply


class Components(Translatable, frozen=True):
    translated = ("regions",)

    roads_per_player: Annotated[int, Meta(ge=1, le=99)]
    most_seats_on_small_map: Annotated[int, Meta(ge=2, le=5)]
    rome: Place
    points: Points
    treasures: Supplies
    regions: Annotated[dict[Id, Name], Meta(min_length=1, max_length=12)]
    small_map: Side
    large_map: LargeSide

    def map(self, size: MapSize) -> Side:
        parts = self.parts_of(size).values()
        cities = [city for part in parts for city in part.cities]
        return Side(cities, [link for part in parts for link in part.links])

    def parts_of(self, size: MapSize) -> dict[str, Side]:
        if size == "small":
            return {"small_map": self.small_map}
        if self.large_map.adds_to_small_map:
            return {"small_map": self.small_map, "large_map": self.large_map}
        return {"large_map": self.large_map}
