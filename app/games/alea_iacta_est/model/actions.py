"""The actions that a player can send. Their bounds only keep out absurd values."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged
from app.games.alea_iacta_est.components import Building

Small: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Faces: TypeAlias = Annotated[tuple[Small, ...], Meta(max_length=64)]
"""Some of the dice just rolled, by their faces, in any order."""


class Place(Tagged, frozen=True):
    building: Building
    dice: Faces


class Reroll(Tagged, frozen=True):
    """Spend a chip to roll these dice again."""

    dice: Faces


class TakeCard(Tagged, frozen=True):
    """`slot` is an index into the private view's `offer`."""

    slot: Small


class TakeProvince(Tagged, frozen=True):
    slot: Small


class TakePatrician(Tagged, frozen=True):
    slot: Small


Take: TypeAlias = TakeCard | TakeProvince | TakePatrician
Action: TypeAlias = Place | Reroll | Take
