"""The few things that a card can do, and the few that a lost fight can cost."""

from typing import Literal, TypeAlias

from app.engine import Tagged

Material: TypeAlias = Literal["clay", "wood", "stone"]
Asset: TypeAlias = Literal["clay", "wood", "stone", "gold", "morale", "defence"]
Amounts: TypeAlias = dict[Asset, int]
Category: TypeAlias = Literal["production", "defence", "warehouse", "civic"]

MATERIALS: tuple[Material, ...] = ("clay", "wood", "stone")
GOODS: tuple[Asset, ...] = (*MATERIALS, "gold")
ASSETS: tuple[Asset, ...] = (*GOODS, "morale", "defence")


class Gain(Tagged, frozen=True):
    """Once, when the card is played or activated."""

    amounts: Amounts


class Income(Tagged, frozen=True):
    """In every phase 5."""

    amounts: Amounts


class Military(Tagged, frozen=True):
    strength: int


class Storage(Tagged, frozen=True):
    limit: int


class Discount(Tagged, frozen=True):
    """One of these goods off the cost of each building."""

    goods: tuple[Asset, ...]


class Barter(Tagged, frozen=True):
    give: Amounts
    get: Amounts


class Glory(Tagged, frozen=True):
    prestige: int


class TaxRelief(Tagged, frozen=True):
    lasting: bool


class Extortion(Tagged, frozen=True):
    """Lies in a rival's city, which then pays its tax whatever relief it has."""


class Conspiracy(Tagged, frozen=True):
    """Destroys a rival's building."""


class Protection(Tagged, frozen=True):
    """Cancels one destruction. It is free against the Gauls."""

    against_conspiracy: Amounts


class Foresight(Tagged, frozen=True):
    """Keep one of the top buildings, and put the rest back in any order."""

    cards: int


BuildingEffect: TypeAlias = Gain | Income | Military | Storage | Discount
SenateEffect: TypeAlias = (
    Gain | Discount | Barter | Glory | TaxRelief | Extortion | Conspiracy | Protection | Foresight
)


class Forfeit(Tagged, frozen=True):
    amounts: Amounts


class Ruin(Tagged, frozen=True):
    category: Category


class Disgrace(Tagged, frozen=True):
    prestige: int


Penalty: TypeAlias = Forfeit | Ruin | Disgrace
