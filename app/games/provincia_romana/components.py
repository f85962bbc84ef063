"""What is in the box. The figures themselves are in components.toml."""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec import UNSET, UnsetType

from app.engine import Component, Id, Name
from app.games.provincia_romana.effects import (
    Amounts,
    BuildingEffect,
    Category,
    Disgrace,
    Penalty,
    SenateEffect,
)

CardId: TypeAlias = str
"""A kind of card. Copies are alike, so no id can follow one through a shuffle."""
Deck: TypeAlias = Literal["opes", "senate", "buildings"]

DECKS: tuple[Deck, ...] = ("opes", "senate", "buildings")
FEWEST_SEATS, MOST_SEATS = 2, 6


class Titled(Component, frozen=True, kw_only=True):
    id: CardId
    name: Name
    meaning: Name | UnsetType = UNSET
    meaning_de: Name | UnsetType = UNSET
    """The Latin name in English and in German. The pages know those of the standard names."""
    picture: Id | UnsetType = UNSET
    """The standard card whose picture it borrows: its name in lower case, with _ for a space."""


class Building(Titled, frozen=True):
    copies: int
    category: Category
    cost: Amounts
    prestige: int
    unique: bool = False
    needs_activation: bool = False
    effect: BuildingEffect | None = None


class SenateCard(Titled, frozen=True):
    copies: int
    cost: Amounts
    effect: SenateEffect
    any_materials: int = 0
    """A further cost, in materials of the player's choice."""


class Opes(Component, frozen=True):
    id: CardId
    copies: int
    quaestor: Amounts
    others: Amounts


class Bellum(Component, frozen=True):
    round: int
    strength: int
    penalties: tuple[Penalty, ...]


class CityBoard(Component, frozen=True):
    name: str
    personal: CardId


class Start(Component, frozen=True):
    """For one number of players, by place in the turn order."""

    materials: list[Amounts]
    penalties: list[int]


class Track(Component, frozen=True):
    lowest: int
    start: int
    highest: int


class Draft(Component, frozen=True):
    face_up: int
    face_down: int
    markers: int
    twice_up_to_seats: int


class Tokens(Component, frozen=True):
    own: int
    common: list[int]


class Components(Component, frozen=True):
    rounds: int
    starting_gold: int
    warehouse: CardId
    storage_without_warehouse: int
    buildings_left_out: int
    hand_limit: int
    material_price: int
    tax: int
    unpaid_tax_penalty: int
    activation_prestige: int
    gold_per_prestige: int
    supply: Amounts
    upkeep: Amounts
    fallback_penalties: tuple[Penalty, ...]
    draft: Draft
    morale: Track
    defence: Track
    tokens: Tokens
    cities: list[CityBoard]
    starts: list[Start]
    buildings: list[Building]
    senate: list[SenateCard]
    opes: list[Opes]
    bellum: list[Bellum]

    def __post_init__(self) -> None:
        """Catch a slip in a corrected figure when the file is read, not in the middle of a game."""
        buildings = [card.id for card in self.buildings]
        ids = Counter([*buildings, *(card.id for card in self.senate), *(card.id for card in self.opes)])
        if twice := sorted(card for card, count in ids.items() if count > 1):
            raise ValueError(f"Two kinds of card share an id: {', '.join(twice)}")
        if unknown := {self.warehouse, *(city.personal for city in self.cities)} - set(buildings):
            raise ValueError(f"Unknown buildings: {', '.join(sorted(unknown))}")
        places = [(len(start.materials), len(start.penalties)) for start in self.starts]
        if places != [(seats, seats) for seats in range(FEWEST_SEATS, MOST_SEATS + 1)]:
            raise ValueError("The starts must give every place at 2, 3, 4, 5 and 6 players, in that order")
        if len(self.cities) < MOST_SEATS:
            raise ValueError("There are fewer cities than players")
        if len({card.round for card in self.bellum}) > 1 + len(self.tokens.common):
            raise ValueError("There are more fights than a player has tokens")
        if not any(isinstance(penalty, Disgrace) for penalty in self.fallback_penalties):
            raise ValueError("One fallback penalty must be prestige, which every city can lose")
