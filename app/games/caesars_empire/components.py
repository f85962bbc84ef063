"""What is in the box. The figures themselves are in components.toml."""

from enum import StrEnum
from typing import Literal, TypeAlias

from app.engine import Component

CityId: TypeAlias = str
RegionId: TypeAlias = str
MapSize: TypeAlias = Literal["small", "large"]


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


class Place(Component, frozen=True):
    id: CityId
    name: str
    lon: float
    lat: float


class City(Place, frozen=True):
    region: RegionId
    value: int


class Link(Component, frozen=True):
    between: tuple[CityId, CityId]
    roads: int


class Side(Component, frozen=True):
    cities: list[City]
    links: list[Link]


class Points(Component, frozen=True):
    different_goods: list[int]
    same_goods: list[int]
    gold: list[int]
    most_roads_left: int
    per_road: int
    per_road_with_gold: int


class Supply(Component, frozen=True):
    of_each_good: int
    gold: int

    def tokens(self) -> list[Treasure]:
        return [*GOODS] * self.of_each_good + [Treasure.GOLD] * self.gold


class Supplies(Component, frozen=True):
    small: Supply
    large: Supply


class Components(Component, frozen=True):
    roads_per_player: int
    most_seats_on_small_map: int
    rome: Place
    points: Points
    treasures: Supplies
    regions: dict[RegionId, str]
    small_map: Side
    extension: Side

    def map(self, size: MapSize) -> Side:
        if size == "small":
            return self.small_map
        return Side(
            self.small_map.cities + self.extension.cities, self.small_map.links + self.extension.links
        )

    def __post_init__(self) -> None:
        """Catch a slip in a corrected figure when the file is read, not in the middle of a game."""
        self._check(self.map("small"), self.treasures.small)
        self._check(self.map("large"), self.treasures.large)

    def _check(self, side: Side, supply: Supply) -> None:
        places = {self.rome.id, *(city.id for city in side.cities)}
        if strays := {end for link in side.links for end in link.between} ^ places:
            raise ValueError(f"Cities without a link, or links without a city: {', '.join(sorted(strays))}")
        if unnamed := {city.region for city in side.cities} - self.regions.keys():
            raise ValueError(f"Unknown regions: {', '.join(sorted(unnamed))}")
        if len(supply.tokens()) < len(side.cities):
            raise ValueError("There are fewer treasures than cities")
        if (
            len(self.points.different_goods) < len(GOODS)
            or len(self.points.same_goods) < supply.of_each_good
            or len(self.points.gold) < supply.gold
        ):
            raise ValueError("A list of points is shorter than the set that a player could collect")
