"""The actions that a player can send. A game never reuses the number of a turn, motion or offer."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged
from app.games.quo_vadis.model.terms import Name, Number, Terms


class Enter(Tagged, frozen=True):
    committee: Name


class Advance(Tagged, frozen=True):
    """Take a path with the votes of `deals`. The mover's own senators make up the rest."""

    path: Name
    deals: Annotated[tuple[Number, ...], Meta(max_length=8)] = ()


class MoveCaesar(Tagged, frozen=True):
    space: Name


class LeaveCaesar(Tagged, frozen=True):
    """Do without the move of Caesar that a laurel allows."""


class Recall(Tagged, frozen=True):
    """Take back a senator between two games of an election."""

    committee: Name


class NameMotion(Tagged, frozen=True):
    """Ask for the votes to take a path. It replaces an open motion."""

    path: Name


class DropMotion(Tagged, frozen=True):
    motion: Number


class DeclineMotion(Tagged, frozen=True):
    motion: Number


class MakeOffer(Tagged, frozen=True):
    """`replaces` makes it a counter to an open offer between the same two players."""

    turn: Number
    to: Number
    give: Terms = ()
    take: Terms = ()
    replaces: Number | None = None


class Accept(Tagged, frozen=True):
    offer: Number


class Decline(Tagged, frozen=True):
    offer: Number


class Withdraw(Tagged, frozen=True):
    offer: Number


class SettlePromise(Tagged, frozen=True):
    """Say whether a promise in words that was made to you was kept.

    `promise` is its index in this turn's list.
    """

    turn: Number
    promise: Number
    kept: bool


Move: TypeAlias = Enter | Advance | MoveCaesar | LeaveCaesar
Talk: TypeAlias = (
    NameMotion | DropMotion | DeclineMotion | MakeOffer | Accept | Decline | Withdraw | SettlePromise
)
Action: TypeAlias = Move | Talk | Recall
