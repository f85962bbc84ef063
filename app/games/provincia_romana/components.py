"""The types of the game's components. Their values are in components.toml."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from app.engine import Component, Id, Name, Translatable
from app.games.provincia_romana.model.effects import (
    Asset,
    BuildingEffect,
    Category,
    Figures,
    Lot,
    Penalty,
    SenateEffect,
)

CardId: TypeAlias = str
"""A kind of card. Copies are alike, so no id can follow one through a shuffle."""
Deck: TypeAlias = Literal["opes", "senate", "buildings"]
Copies: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Figure: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Round: TypeAlias = Annotated[int, Meta(ge=1, le=10)]
Step: TypeAlias = Annotated[int, Meta(ge=-9, le=20)]
Luck: TypeAlias = Annotated[int, Meta(ge=-9, le=9)]

DECKS: tuple[Deck, ...] = ("opes", "senate", "buildings")
FEWEST_SEATS, MOST_SEATS = 2, 6


class Titled(Translatable, frozen=True, kw_only=True):
    translated = ("meaning",)

    id: Id
    name: Name
    meaning: Name | UnsetType = UNSET
    """The Latin name in English. The pages know those of the standard names."""
    picture: Id | UnsetType = UNSET
    """The standard card whose picture it borrows: its name in lower case, with _ for a space."""


class Building(Titled, frozen=True):
    copies: Copies
    category: Category
    cost: Figures
    prestige: Figure
    unique: bool = False
    needs_activation: bool = False
    effect: BuildingEffect | None = None


class SenateCard(Titled, frozen=True):
    copies: Copies
    cost: Figures
    effect: SenateEffect
    any_materials: Annotated[int, Meta(ge=0, le=6)] = 0
    """A further cost, in materials of the player's choice."""


class Opes(Component, frozen=True):
    id: Id
    copies: Copies
    quaestor: Lot
    others: Lot


class Bellum(Component, frozen=True):
    round: Round
    strength: Figure
    penalties: Annotated[tuple[Penalty, ...], Meta(min_length=1, max_length=4)]


class CityBoard(Translatable, frozen=True):
    name: Name
    personal: Id


class Start(Component, frozen=True):
    """For one number of players, by place in the turn order."""

    materials: Annotated[list[Figures], Meta(min_length=2, max_length=6)]
    penalties: Annotated[list[Figure], Meta(min_length=2, max_length=6)]


class Track(Component, frozen=True):
    lowest: Step
    start: Step
    highest: Step


class Draft(Component, frozen=True):
    face_up: Annotated[int, Meta(ge=1, le=8)]
    face_down: Annotated[int, Meta(ge=0, le=8)]
    markers: Annotated[int, Meta(ge=1, le=6)]
    twice_up_to_seats: Annotated[int, Meta(ge=0, le=6)]


class Tokens(Component, frozen=True):
    own: Luck
    common: Annotated[list[Luck], Meta(max_length=9)]


class Components(Component, frozen=True):
    rounds: Round
    starting_gold: Figure
    warehouse: Id
    storage_without_warehouse: Annotated[int, Meta(ge=1, le=30)]
    buildings_left_out: Annotated[int, Meta(ge=0, le=300)]
    hand_limit: Annotated[int, Meta(ge=1, le=12)]
    material_price: Annotated[int, Meta(ge=1, le=9)]
    tax: Annotated[int, Meta(ge=0, le=9)]
    unpaid_tax_penalty: Annotated[int, Meta(ge=0, le=9)]
    activation_prestige: Annotated[int, Meta(ge=0, le=9)]
    gold_per_prestige: Annotated[int, Meta(ge=1, le=9)]
    supply: dict[Asset, Annotated[int, Meta(ge=1, le=200)]]
    upkeep: Figures
    fallback_penalties: Annotated[tuple[Penalty, ...], Meta(min_length=1, max_length=4)]
    draft: Draft
    morale: Track
    defence: Track
    tokens: Tokens
    cities: Annotated[list[CityBoard], Meta(min_length=6, max_length=12)]
    starts: Annotated[list[Start], Meta(min_length=5, max_length=5)]
    buildings: Annotated[list[Building], Meta(min_length=2, max_length=80)]
    senate: Annotated[list[SenateCard], Meta(min_length=1, max_length=80)]
    opes: Annotated[list[Opes], Meta(min_length=1, max_length=60)]
    bellum: Annotated[list[Bellum], Meta(min_length=1, max_length=60)]
