"""The events of the game's log. `Drew` and `Stacked` go to their seat alone."""

from typing import TypeAlias

from app.engine import Seat, Tagged
from app.games.provincia_romana.components import CardId, Deck
from app.games.provincia_romana.model.effects import Amounts, Penalty
from app.games.provincia_romana.model.state import Fight


class RoundBegan(Tagged, frozen=True):
    round: int
    seat: Seat


class PileChosen(Tagged, frozen=True):
    seat: Seat
    deck: Deck


class NoPileLeft(Tagged, frozen=True):
    seat: Seat


class Picked(Tagged, frozen=True):
    seat: Seat
    deck: Deck
    card: CardId | None


class Drew(Tagged, frozen=True):
    seat: Seat
    card: CardId


class Produced(Tagged, frozen=True):
    seat: Seat
    card: CardId
    quaestor: bool
    gained: Amounts
    lost: Amounts
    """What the store or the supply had no room for."""


class Bought(Tagged, frozen=True):
    seat: Seat
    paid: Amounts
    gained: Amounts


class Built(Tagged, frozen=True):
    seat: Seat
    card: CardId
    paid: Amounts
    gained: Amounts


class Invoked(Tagged, frozen=True):
    """A Senate card, with the rival and the building that it is aimed at."""

    seat: Seat
    card: CardId
    paid: Amounts
    gained: Amounts
    target: Seat | None
    building: CardId | None


class Stacked(Tagged, frozen=True):
    seat: Seat
    order: tuple[CardId, ...]


class Discarded(Tagged, frozen=True):
    seat: Seat
    count: int


class Fought(Tagged, frozen=True):
    fight: Fight


class Penalised(Tagged, frozen=True):
    seat: Seat
    penalty: Penalty


class Protected(Tagged, frozen=True):
    seat: Seat
    card: CardId
    paid: Amounts


class Destroyed(Tagged, frozen=True):
    seat: Seat
    card: CardId
    lost: Amounts


class UpkeepPaid(Tagged, frozen=True):
    exempt: tuple[Seat, ...]
    defaulted: tuple[Seat, ...]


class Activated(Tagged, frozen=True):
    seat: Seat
    card: CardId
    gained: Amounts


class Earned(Tagged, frozen=True):
    seat: Seat
    gained: Amounts


class LastPlayBegan(Tagged, frozen=True):
    pass


Event: TypeAlias = (
    RoundBegan
    | PileChosen
    | NoPileLeft
    | Picked
    | Drew
    | Produced
    | Bought
    | Built
    | Invoked
    | Stacked
    | Discarded
    | Fought
    | Penalised
    | Protected
    | Destroyed
    | UpkeepPaid
    | Activated
    | Earned
    | LastPlayBegan
)
