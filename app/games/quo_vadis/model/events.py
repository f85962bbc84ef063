"""The events of the game's log. All of it is public but `TokensMoved`."""

from typing import TypeAlias

from app.engine import Seat, Tagged
from app.games.quo_vadis.components import CommitteeId, Laurel, PathId
from app.games.quo_vadis.model.state import Fate, Promise, Reckoning
from app.games.quo_vadis.model.terms import Offer


class Opened(Tagged, frozen=True):
    """A game begins; in an election, `game` counts from 1 to 3."""

    game: int
    seat: Seat


class Entered(Tagged, frozen=True):
    seat: Seat
    committee: CommitteeId


class Advanced(Tagged, frozen=True):
    seat: Seat
    path: PathId
    laurel: Laurel | None
    by_caesar: bool
    voters: tuple[Seat, ...]
    rewarded: tuple[Seat, ...]


class CaesarMoved(Tagged, frozen=True):
    seat: Seat
    space: PathId


class MotionNamed(Tagged, frozen=True):
    seat: Seat
    path: PathId


class MotionDeclined(Tagged, frozen=True):
    seat: Seat


class MotionDropped(Tagged, frozen=True):
    seat: Seat


class Offered(Tagged, frozen=True):
    offer: Offer
    counter: bool


class OfferClosed(Tagged, frozen=True):
    offer: int
    author: Seat
    to: Seat
    fate: Fate


class Paid(Tagged, frozen=True):
    """The sum that was agreed."""

    payer: Seat
    payee: Seat
    laurels: int


class TokensMoved(Tagged, frozen=True):
    """The tokens of a payment, which only the payer and the payee see."""

    payer: Seat
    payee: Seat
    given: tuple[int, ...]
    change: tuple[int, ...]


class Promised(Tagged, frozen=True):
    """A promise was given, kept or broken."""

    promise: Promise


class LaurelsShown(Tagged, frozen=True):
    purses: tuple[tuple[int, ...], ...]


class IdleWarning(Tagged, frozen=True):
    laps_left: int


class Reckoned(Tagged, frozen=True):
    game: int
    reckoning: Reckoning


class Recalled(Tagged, frozen=True):
    seat: Seat
    committee: CommitteeId


Event: TypeAlias = (
    Opened
    | Entered
    | Advanced
    | CaesarMoved
    | MotionNamed
    | MotionDeclined
    | MotionDropped
    | Offered
    | OfferClosed
    | Paid
    | TokensMoved
    | Promised
    | LaurelsShown
    | IdleWarning
    | Reckoned
    | Recalled
)
