"""`Context`, through which alone a game draws random numbers and logs events."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, TypeVar

from app.engine.chance import Chance
from app.engine.data import Seat, Tagged


class _Sortable(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


Piece = TypeVar("Piece", bound=_Sortable)


class Logged(NamedTuple):
    event: Tagged
    seats: tuple[Seat, ...] | None
    """Who may know of it; None for everyone."""


class Context:
    """Collects what happens during one call of `setup` or `apply`."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.events: list[Logged] = []
        self.revealed = False
        """Someone learned something that they could not have known before."""
        self.disclosed = False
        """The others learned a secret of the seat that is acting."""
        self.bound: set[Seat] = set()
        """The seats that have given their word, and can no longer take a move back."""
        self.is_out_of_turn = False
        """The action was made in another seat's turn."""

    def below(self, bound: int) -> int:
        self.revealed = True
        return self._chance.below(bound)

    def roll(self, sides: int) -> int:
        """A die's face, counted from 0. The end screen charts these apart from other draws."""
        self.revealed = True
        return self._chance.roll(sides)

    def draw(self, pile: list[Piece]) -> Piece:
        """Take a piece blind. The pile is kept sorted, so it has no order that could leak."""
        pile.sort()
        return pile.pop(self.below(len(pile)))

    def reveal(self) -> None:
        """Note that a secret was shown without any draw."""
        self.revealed = True

    def disclose(self) -> None:
        """Note that the acting seat showed a secret of its own. Only that seat may still take back."""
        self.disclosed = True

    def bind(self, *seats: Seat) -> None:
        """Note that these seats have struck a deal. None of them can take it back, nor an earlier move."""
        self.bound.update(seats)

    def out_of_turn(self) -> None:
        """Note that the acting seat is not the mover. Its action is final, and does not renew its clock."""
        self.is_out_of_turn = True

    def log(self, event: Tagged, *, only: Iterable[Seat] | None = None) -> None:
        self.events.append(Logged(event, None if only is None else tuple(only)))
