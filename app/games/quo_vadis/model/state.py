"""The state of a game in progress."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Seat, Tagged, clockwise
from app.games.quo_vadis.components import CommitteeId, Laurel, PathId
from app.games.quo_vadis.model.terms import Offer, Pledge

Fate: TypeAlias = Literal["open", "accepted", "declined", "withdrawn", "countered", "lapsed", "overtaken"]
"""An offer lapses with its motion or turn, and is overtaken by a deal that it would contradict."""

Standing: TypeAlias = Literal["open", "kept", "broken"]


class Acting(Tagged, frozen=True):
    seat: Seat


class PlacingCaesar(Tagged, frozen=True):
    """The mover has won a laurel with Caesar on it, and may still move him."""

    seat: Seat


class Recalling(Tagged, frozen=True):
    """Between two games of an election. `starter` will open the next."""

    seat: Seat
    starter: Seat


class Over(Tagged, frozen=True):
    pass


Phase: TypeAlias = Acting | PlacingCaesar | Recalling | Over


class Motion(Struct):
    id: int
    path: PathId
    asked: list[Seat]
    """The voters whose answer is awaited."""
    deals: list[Offer]
    """Deals for votes, which take effect with the move. It must use those of the mover."""


class Talks(Struct):
    """One turn's negotiation."""

    turn: int
    motion: Motion | None
    offers: list[Offer]
    deals: list[Offer]
    """The deals that have taken effect."""
    offers_made: list[int]
    motions_named: list[PathId]
    given_up: tuple[PathId, ...]
    """The motions that the mover dropped after a deal. Naming one again would be a way round that deal."""
    refused: tuple[int, ...]
    """The indexes of the promises that a refusal has decided. A vote in the same turn still outweighs it."""


class Aside(Struct, frozen=True):
    """The tokens that back a payment: some that the payer holds, and some that the move will win them."""

    payer: Seat
    held: tuple[int, ...]
    won: tuple[int, ...]


class Promise(Struct, frozen=True):
    by: Seat
    to: Seat
    pledge: Pledge
    standing: Standing


class Reckoning(Struct, frozen=True):
    """The end of one game."""

    senate: tuple[Seat, ...]
    laurels: tuple[int, ...]
    banked: tuple[int, ...]
    filled: bool


class Variant(Struct, frozen=True):
    """The figures that follow from this table's options."""

    rewards: int
    showings: int
    games: int


class Forum(Struct):
    """The part of the state that lies open on the table."""

    variant: Variant
    phase: Phase
    committees: dict[CommitteeId, list[Seat | None]]
    """Who has each seat. Those of the Senate fill in order of arrival."""
    reserve: list[int]
    spaces: dict[PathId, Laurel | None]
    caesar: PathId
    rewards: int
    talks: Talks
    motions: int
    """How many motions have been named, which is also the next one's id."""
    fates: list[Fate]
    """The fate of every offer, by its id."""
    promises: list[Promise]
    idle_turns: int
    reckonings: list[Reckoning]

    @property
    def seats(self) -> range:
        return range(len(self.reserve))

    @property
    def mover(self) -> Seat | None:
        return self.phase.seat if isinstance(self.phase, (Acting, PlacingCaesar)) else None

    def seated(self, committee: CommitteeId) -> list[Seat]:
        return [seat for seat in self.committees[committee] if seat is not None]

    def order_from(self, first: Seat) -> tuple[Seat, ...]:
        return clockwise(first, len(self.reserve))


class State(Forum, dict=True):
    """Its `__dict__` is not stored, and holds what has been worked out since the last move."""

    pile: list[Laurel]
    purses: list[list[int]]
    """The values of each seat's tokens, in rising order."""
    aside: dict[str, Aside]
    """The tokens that are set aside, by the id of the offer or deal that they back."""
    from_paths: list[int]
    from_votes: list[int]
    course: list[list[int]]

    def reseat(self, committee: CommitteeId, old: Seat | None, new: Seat | None) -> None:
        seats = self.committees[committee]
        seats[seats.index(old)] = new
