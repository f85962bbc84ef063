"""The state of a game in progress. Stacks and holdings are sorted, so that their order tells nothing."""

from typing import TypeAlias

from msgspec import Struct

from app.engine import Seat, Tagged
from app.games.alea_iacta_est.components import Building, CardId, Dice, Layout, Patrician, Province
from app.games.alea_iacta_est.model.holdings import Holdings


class Group(Struct, frozen=True):
    """Dice that compete as one: a holding in the Temple, a straight, a set, or a die on a column."""

    seat: Seat
    dice: Dice


class Player(Struct, dict=True):
    """One seat's dice and prizes. Its `__dict__` is not stored, and caches its score sheets."""

    dice: int
    """How many of the player's dice are in no building."""
    in_latrine: int
    drawn: list[int]
    """This round's Fortuna tiles, still face down."""
    holdings: Holdings


class Placing(Tagged, frozen=True):
    seat: Seat
    roll: Dice


class ChoosingCard(Tagged, frozen=True):
    seat: Seat


class ChoosingProvince(Tagged, frozen=True):
    seat: Seat


class ChoosingPatrician(Tagged, frozen=True):
    seat: Seat


class Over(Tagged, frozen=True):
    pass


Phase: TypeAlias = Placing | ChoosingCard | ChoosingProvince | ChoosingPatrician | Over


class Stacks(Struct):
    """Everything that lies face down."""

    provinces: list[Province]
    patricians: list[Patrician]
    fortuna: list[int]
    cards: list[CardId]
    under_cards: list[CardId]
    """Put under the deck, which is thick enough that they never come up again."""


class Discards(Struct):
    """Face up. Only the Fortuna tiles can return to the game."""

    provinces: list[Province]
    patricians: list[Patrician]
    fortuna: list[int]


class State(Struct):
    layout: Layout
    round: int
    """Counted from 1."""
    start: Seat
    phase: Phase
    buildings: dict[Building, list[Group]]
    """The groups in each building in play but the Latrine, best first."""
    cards: list[CardId]
    """The Senate cards on offer to whoever is choosing one."""
    provinces: list[Province | None]
    """The provinces on offer. One that is taken leaves its slot empty."""
    patricians: list[Patrician | None]
    players: list[Player]
    stacks: Stacks
    discards: Discards
    course: list[list[int]]
    """The scores that everyone could see after each round."""

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def mover(self) -> Seat | None:
        return None if isinstance(self.phase, Over) else self.phase.seat

    @property
    def last_lap(self) -> bool:
        return isinstance(self.phase, Placing) and any(player.dice == 0 for player in self.players)
