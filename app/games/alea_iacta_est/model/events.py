"""The events of the game's log. An event whose name ends in `Seen` goes to its seat alone."""

from typing import TypeAlias

from app.engine import Seat, Tagged
from app.games.alea_iacta_est.components import Building, CardId, Dice, Patrician, Province


class RoundBegan(Tagged, frozen=True):
    round: int
    seat: Seat


class Rerolled(Tagged, frozen=True):
    seat: Seat
    dice: Dice
    into: Dice


class Placed(Tagged, frozen=True):
    seat: Seat
    building: Building
    dice: Dice
    forced: bool
    """There was no other move, so nobody was asked."""


class PushedOut(Tagged, frozen=True):
    """Dice were pushed from the Forum into the Latrine."""

    seat: Seat
    dice: Dice


class TilesDrawn(Tagged, frozen=True):
    seat: Seat
    count: int


class TilesSeen(Tagged, frozen=True):
    seat: Seat
    tiles: tuple[int, ...]


class LastDiePlaced(Tagged, frozen=True):
    seat: Seat


class EvaluationBegan(Tagged, frozen=True):
    round: int


class TilesKept(Tagged, frozen=True):
    seat: Seat
    kept: tuple[int, ...]
    returned: tuple[int, ...]


class WonNothing(Tagged, frozen=True):
    seat: Seat
    building: Building
    dice: Dice


class CardTaken(Tagged, frozen=True):
    seat: Seat


class CardSeen(Tagged, frozen=True):
    seat: Seat
    card: CardId
    passed: tuple[CardId, ...]


class ProvinceTaken(Tagged, frozen=True):
    seat: Seat
    province: Province


class PatricianTaken(Tagged, frozen=True):
    seat: Seat
    patrician: Patrician


class ChipsEarned(Tagged, frozen=True):
    seat: Seat
    chips: int


class CardsShown(Tagged, frozen=True):
    """The Senate cards are shown at the end of the game."""

    seat: Seat
    cards: tuple[CardId, ...]


Event: TypeAlias = (
    RoundBegan
    | Rerolled
    | Placed
    | PushedOut
    | TilesDrawn
    | TilesSeen
    | LastDiePlaced
    | EvaluationBegan
    | TilesKept
    | WonNothing
    | CardTaken
    | CardSeen
    | ProvinceTaken
    | PatricianTaken
    | ChipsEarned
    | CardsShown
)
