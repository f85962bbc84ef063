"""The types of a card's effects, and of the penalties for a lost fight."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from app.engine import Tagged

Material: TypeAlias = Literal["clay", "wood", "stone"]
Asset: TypeAlias = Literal["clay", "wood", "stone", "gold", "morale", "defence"]
Amounts: TypeAlias = dict[Asset, int]
Figures: TypeAlias = dict[Asset, Annotated[int, Meta(ge=1, le=30)]]
"""Amounts as a card may give them."""
Lot: TypeAlias = Annotated[Figures, Meta(min_length=1, max_length=6)]
Category: TypeAlias = Literal["production", "defence", "warehouse", "civic"]

MATERIALS: tuple[Material, ...] = ("clay", "wood", "stone")
GOODS: tuple[Asset, ...] = (*MATERIALS, "gold")
ASSETS: tuple[Asset, ...] = (*GOODS, "morale", "defence")


class Gain(Tagged, frozen=True):
    """Amounts that are gained once, when the card is played or activated."""

    amounts: Lot


class Income(Tagged, frozen=True):
    """Amounts that are gained in every phase 5."""

    amounts: Lot


class Military(Tagged, frozen=True):
    strength: Annotated[int, Meta(ge=1, le=9)]


class Storage(Tagged, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=30)]


class Discount(Tagged, frozen=True):
    """One of these goods off the cost of each building."""

    goods: Annotated[tuple[Asset, ...], Meta(min_length=1, max_length=4)]


class Barter(Tagged, frozen=True):
    give: Lot
    get: Lot


class Glory(Tagged, frozen=True):
    prestige: Annotated[int, Meta(ge=1, le=30)]


class TaxRelief(Tagged, frozen=True):
    lasting: bool


class Extortion(Tagged, frozen=True):
    """Lies in a rival's city, which then pays its tax whatever relief it has."""


class Conspiracy(Tagged, frozen=True):
    """Destroys a rival's building."""


class Protection(Tagged, frozen=True):
    """Cancels one destruction. It is free against the Gauls."""

    against_conspiracy: Figures


class Foresight(Tagged, frozen=True):
    """Keep one of the top buildings, and put the rest back in any order."""

    cards: Annotated[int, Meta(ge=1, le=20)]


BuildingEffect: TypeAlias = Gain | Income | Military | Storage | Discount
SenateEffect: TypeAlias = (
    Gain | Discount | Barter | Glory | TaxRelief | Extortion | Conspiracy | Protection | Foresight
)


class Forfeit(Tagged, frozen=True):
    amounts: Lot


class Ruin(Tagged, frozen=True):
    category: Category


class Disgrace(Tagged, frozen=True):
    prestige: Annotated[int, Meta(ge=1, le=30)]


Penalty: TypeAlias = Forfeit | Ruin | Disgrace
