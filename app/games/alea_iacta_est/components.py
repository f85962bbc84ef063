"""What is in the box. The figures themselves are in components.toml."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import UNSET, UnsetType

from app.engine import Component, Name, Tagged

CardId: TypeAlias = str
Colour: TypeAlias = str
Dice: TypeAlias = tuple[int, ...]
"""Faces, lowest first."""
Sex: TypeAlias = Literal["woman", "man"]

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


class Titled(Tagged, frozen=True, kw_only=True):
    numeral: str
    name: Name | UnsetType = UNSET
    name_de: Name | UnsetType = UNSET
    """Without names, the pages have their own for a standard id, and show any other id itself."""


class Bonus(Titled, frozen=True):
    counts: Tally
    points: int
    per: int
    most: int
    """0 for no limit."""

    def pays(self, count: int) -> int:
        points = count // self.per * self.points
        return min(points, self.most) if self.most else points


class Fixed(Titled, frozen=True):
    points: int


class Border(Titled, frozen=True):
    colours: tuple[Colour, Colour]
    points: tuple[int, int, int]
    """With no patrician, with one, and with a couple."""


Card: TypeAlias = Bonus | Fixed | Border


class Layout(Component, frozen=True):
    seats: int
    rounds: int
    temple: bool
    cards_won: int
    provinces: int
    columns: int


class Batch(Component, frozen=True):
    value: int
    count: int


class Fortuna(Component, frozen=True):
    tiles: list[Batch]
    leader_keeps: int
    others_keep: int


class Components(Component, frozen=True):
    colours: list[Colour]
    dice_per_player: int
    province_values: list[int]
    joker_value: int
    empty_province_loses: int
    patrician_values: list[int]
    forum_pair_sum: int
    cards_drawn: int
    chips_per_point: int
    minor_province_values: list[int]
    layouts: list[Layout]
    fortuna: Fortuna
    cards: dict[CardId, Card]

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

    def __post_init__(self) -> None:
        """Catch a slip in a corrected figure when the file is read, not in the middle of a game."""
        for name, card in self.cards.items():
            if isinstance(card, Border) and not set(card.colours) <= set(self.colours):
                raise ValueError(f"The card {name} has an unknown colour")
            if isinstance(card, Bonus) and card.per < 1:
                raise ValueError(f"The card {name} needs a `per` of at least 1")
        for layout in self.layouts:
            if layout.cards_won > self.cards_drawn:
                raise ValueError(f"{layout.seats} players win more Senate cards than are drawn")
            if (
                len(self.provinces()) < layout.rounds * layout.provinces
                or len(self.patricians()) < layout.rounds * layout.columns
                or len(self.deck(layout)) < layout.rounds * self.cards_drawn
            ):
                raise ValueError(f"A stack would run out with {layout.seats} players")
