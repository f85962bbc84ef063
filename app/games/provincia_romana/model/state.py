"""The state of a game in progress. The phase is public as a whole: every secret lies in a city or a pile."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from app.engine import Seat, Tagged, clockwise
from app.games.provincia_romana.components import Bellum, CardId, Deck
from app.games.provincia_romana.model.effects import Amounts, Penalty


class Standing(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A building in a city."""

    card: Annotated[CardId, Meta(max_length=64)]
    activated: bool


class Token(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A combat token. It counts for the seat of its colour, whoever plays it."""

    colour: Annotated[Seat, Meta(ge=0, le=99)]
    value: Annotated[int, Meta(ge=-99, le=99)]


class City(Struct):
    board: int
    stock: Amounts
    penalties: int
    """Prestige lost for good."""
    buildings: tuple[Standing, ...]
    favours: tuple[CardId, ...]
    """Senate cards in force here."""
    hand: list[CardId]
    tokens: list[Token]
    committed: Token | None


class Pile(Struct):
    top: list[CardId]
    """Put back in a chosen order, uppermost first."""
    cards: list[CardId]
    aside: list[CardId]
    """Drawn but not shown: a deal's face-down cards, or those that a player is looking through."""
    discards: list[CardId]
    markers: int


class Stand(Struct, frozen=True):
    """One city's part in a fight."""

    morale: int
    defence: int
    military: int
    tokens: int
    strength: int
    penalty: Penalty | None


class Fight(Struct, frozen=True):
    gauls: Bellum
    tokens: tuple[Token, ...]
    stands: tuple[Stand, ...]


class Slot(Struct, frozen=True):
    card: CardId | None
    """None if it was dealt face down."""
    taker: Seat | None


class Threat(Struct, frozen=True):
    """One of these buildings is about to fall."""

    seat: Seat
    buildings: tuple[Standing, ...]


class Choosing(Tagged, frozen=True):
    """Phase 1: the first in the queue chooses a pile."""

    queue: tuple[Seat, ...]


class Picking(Tagged, frozen=True):
    """Phase 1: the first in the queue takes a card of the deal."""

    queue: tuple[Seat, ...]
    deck: Deck
    chooser: Seat
    slots: tuple[Slot, ...]
    then: Choosing


class Playing(Tagged, frozen=True):
    """Phase 2, or the last play after the last round."""

    queue: tuple[Seat, ...]
    last: bool


class Searching(Tagged, frozen=True):
    """The player in turn looks through the top buildings."""

    cards: int
    then: Playing


class Discarding(Tagged, frozen=True):
    """The end of phase 2, for everyone over the hand limit at once."""

    waiting: tuple[Seat, ...]


class Arming(Tagged, frozen=True):
    """Phase 3: everyone commits a token at once."""

    waiting: tuple[Seat, ...]


class Threatened(Tagged, frozen=True):
    threats: tuple[Threat, ...]
    then: Playing | None
    """The turn that a conspiracy interrupts. None after a fight."""


class Activating(Tagged, frozen=True):
    """Phase 5."""

    queue: tuple[Seat, ...]


class Over(Tagged, frozen=True):
    pass


Phase: TypeAlias = (
    Choosing | Picking | Playing | Searching | Discarding | Arming | Threatened | Activating | Over
)


class State(Struct):
    round: int
    start: Seat
    cities: list[City]
    supply: Amounts
    piles: dict[Deck, Pile]
    left_out: list[CardId]
    fights: tuple[Fight, ...]
    course: tuple[tuple[int, ...], ...]
    """Everyone's prestige at the start, and after each round."""
    phase: Phase

    @property
    def seats(self) -> range:
        return range(len(self.cities))

    def order_from(self, first: Seat) -> tuple[Seat, ...]:
        return clockwise(first, len(self.cities))

    @property
    def turn_order(self) -> tuple[Seat, ...]:
        return self.order_from(self.start)


def awaited(phase: Phase) -> tuple[Seat, ...]:
    match phase:
        case Picking() | Playing() | Choosing() | Activating():
            return phase.queue[:1]
        case Arming() | Discarding():
            return phase.waiting
        case Threatened():
            return tuple(threat.seat for threat in phase.threats)
        case Searching():
            return phase.then.queue[:1]
        case Over():
            return ()
