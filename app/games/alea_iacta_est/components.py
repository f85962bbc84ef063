"""The types of the game's components. Their values are in components.toml."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from app.engine import Component, Id, Name, Tagged, Translatable

CardId: TypeAlias = str
Colour: TypeAlias = str
Dice: TypeAlias = tuple[int, ...]
"""Faces, lowest first."""
Sex: TypeAlias = Literal["woman", "man"]
Value: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Values: TypeAlias = Annotated[list[Value], Meta(min_length=1, max_length=8)]
Score: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Numeral: TypeAlias = Annotated[
    str, Meta(pattern=r"^\w{1,8}\Z", extra={"rule": "A numeral has 1 to 8 letters or digits."})
]

FACES = range(1, 7)
SEXES: tuple[Sex, Sex] = ("woman", "man")
JOKER: Colour = "joker"
"""Stands for the colour of the one province that has none."""


class Building(StrEnum):
    TEMPLE = "temple"
    SENATE = "senate"
    CASTRUM = "castrum"
    FORUM = "forum"
    LATRINE = "latrine"


class Province(Component, frozen=True, order=True):
    colour: Colour
    value: int


class Patrician(Component, frozen=True, order=True):
    colour: Colour
    sex: Sex
    value: int


class Tally(StrEnum):
    """What a Senate card may count."""

    PROVINCES = "provinces"
    MINOR_PROVINCES = "minor_provinces"
    COLOURS = "colours"
    PATRICIANS = "patricians"
    FORTUNA_TILES = "fortuna_tiles"
    CARDS = "cards"
    CHIPS = "chips"
    COUPLES = "couples"
    HOUSED_WOMEN = "housed_women"
    HOUSED_MEN = "housed_men"
    UNHOUSED = "unhoused"
    EMPTY_PROVINCES = "empty_provinces"


class Titled(Tagged, Translatable, frozen=True, kw_only=True, forbid_unknown_fields=False):
    numeral: Numeral
    name: Name | UnsetType = UNSET
    """Without names, the pages have their own for a standard id, and show any other id itself."""


class Bonus(Titled, frozen=True):
    counts: Tally
    points: Annotated[int, Meta(ge=1, le=20)]
    per: Annotated[int, Meta(ge=1, le=20)]
    most: Score
    """0 for no limit."""

    def pays(self, count: int) -> int:
        points = count // self.per * self.points
        return min(points, self.most) if self.most else points


class Fixed(Titled, frozen=True):
    points: Score


class Border(Titled, frozen=True):
    colours: tuple[Id, Id]
    points: tuple[Score, Score, Score]
    """With no patrician, with one, and with a couple."""


Card: TypeAlias = Bonus | Fixed | Border


class Layout(Component, frozen=True):
    seats: Annotated[int, Meta(ge=2, le=5)]
    rounds: Annotated[int, Meta(ge=1, le=10)]
    temple: bool
    cards_won: Annotated[int, Meta(ge=1, le=6)]
    provinces: Annotated[int, Meta(ge=1, le=8)]
    columns: Annotated[int, Meta(ge=1, le=10)]


class Batch(Component, frozen=True):
    value: Annotated[int, Meta(ge=1, le=9)]
    count: Annotated[int, Meta(ge=1, le=50)]


class Fortuna(Component, frozen=True):
    tiles: Annotated[list[Batch], Meta(min_length=1, max_length=9)]
    leader_keeps: Annotated[int, Meta(ge=1, le=5)]
    others_keep: Annotated[int, Meta(ge=0, le=5)]


class Components(Translatable, frozen=True):
    translated = ("province_names",)

    colours: Annotated[list[Id], Meta(min_length=1, max_length=8)]
    dice_per_player: Annotated[int, Meta(ge=2, le=12)]
    province_values: Values
    joker_value: Value
    empty_province_loses: Value
    patrician_values: Values
    forum_pair_sum: Annotated[int, Meta(ge=2, le=12)]
    cards_drawn: Annotated[int, Meta(ge=1, le=6)]
    chips_per_point: Annotated[int, Meta(ge=1, le=9)]
    minor_province_values: Values
    layouts: Annotated[list[Layout], Meta(min_length=1, max_length=8)]
    fortuna: Fortuna
    cards: Annotated[dict[Id, Card], Meta(min_length=1, max_length=60)]
    province_names: Annotated[dict[Id, Name], Meta(max_length=8)] | UnsetType = UNSET
    """By colour. Any other province is called by its id."""

    def layout(self, seats: int) -> Layout:
        return next(layout for layout in self.layouts if layout.seats == seats)

    def provinces(self) -> list[Province]:
        coloured = [Province(colour, value) for colour in self.colours for value in self.province_values]
        return sorted([*coloured, Province(JOKER, self.joker_value)])

    def patricians(self) -> list[Patrician]:
        values = self.patrician_values
        return sorted(Patrician(c, sex, value) for c in self.colours for sex in SEXES for value in values)

    def fortuna_tiles(self, layout: Layout) -> list[int]:
        tiles = [batch.value for batch in self.fortuna.tiles for _ in range(batch.count)]
        return sorted(tiles) if layout.temple else []

    def deck(self, layout: Layout) -> list[CardId]:
        return sorted(
            name
            for name, card in self.cards.items()
            if layout.temple or not (isinstance(card, Bonus) and card.counts is Tally.FORTUNA_TILES)
        )
