"""The types of an offer's terms. Their bounds only keep out absurd values."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from app.engine import Seat, Tagged

Name: TypeAlias = Annotated[str, Meta(max_length=64)]
Number: TypeAlias = Annotated[int, Meta(ge=0, le=999_999)]
Amount: TypeAlias = Annotated[int, Meta(ge=1, le=999)]


class Votes(Tagged, frozen=True):
    motion: Number
    count: Amount


class Pay(Tagged, frozen=True):
    laurels: Amount


class Withhold(Tagged, frozen=True):
    """No votes for the rest of this turn."""


class CaesarOn(Tagged, frozen=True):
    """The mover will, or will not, put Caesar there this turn."""

    space: Name
    will: bool


class Entering(Tagged, frozen=True):
    """The mover will, or will not, enter a senator there this turn."""

    committee: Name
    will: bool


class Advancing(Tagged, frozen=True):
    """The mover will, or will not, take that path this turn."""

    path: Name
    will: bool


class Support(Tagged, frozen=True):
    """A promise to vote for the other party later."""


class NoSupport(Tagged, frozen=True):
    """A promise not to vote for a third player."""

    seat: Number


class Word(Tagged, frozen=True):
    """A promise in the player's own words."""

    text: Annotated[str, Meta(max_length=1000)]


Duty: TypeAlias = CaesarOn | Entering | Advancing
"""The terms that bind the mover."""

Pledge: TypeAlias = Support | NoSupport | Word
"""The terms that bind nobody."""

Term: TypeAlias = Votes | Pay | Withhold | Duty | Pledge
Terms: TypeAlias = Annotated[tuple[Term, ...], Meta(max_length=16)]


class Debt(NamedTuple):
    payer: Seat
    payee: Seat
    laurels: int


class Offer(Struct, frozen=True):
    """`author` does what `give` says, and `to` what `take` says. Once accepted, it is a deal."""

    id: int
    author: Seat
    to: Seat
    give: tuple[Term, ...]
    take: tuple[Term, ...]

    def terms(self) -> Iterator[tuple[Seat, Term]]:
        """Each term, with the seat that has to meet it."""
        for term in self.give:
            yield self.author, term
        for term in self.take:
            yield self.to, term

    def involves(self, seat: Seat | None) -> bool:
        return seat in (self.author, self.to)

    def other(self, seat: Seat) -> Seat:
        return self.to if seat == self.author else self.author

    def asked_of(self, seat: Seat) -> tuple[Term, ...]:
        return self.give if seat == self.author else self.take

    @property
    def voters(self) -> list[Seat]:
        """A seat for each vote. Empty for a side deal."""
        voters: list[Seat] = []
        for seat, terms in (self.author, self.give), (self.to, self.take):
            for term in terms:
                if isinstance(term, Votes):
                    voters += [seat] * term.count
        return voters

    @property
    def duties(self) -> list[Duty]:
        return [term for term in self.give + self.take if isinstance(term, Duty)]

    @property
    def debt(self) -> Debt | None:
        for seat, term in self.terms():
            if isinstance(term, Pay):
                return Debt(seat, self.other(seat), term.laurels)
        return None
