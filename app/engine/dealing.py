"""Finds, shuffles and deals the pieces that a view hides, for `Rules.sample_state`."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import TypeVar

Piece = TypeVar("Piece")


def unseen(pieces: Iterable[Piece], *seen: Iterable[Piece | None]) -> list[Piece]:
    """What is left of `pieces`. Whatever else was seen, such as an empty slot, does not matter."""
    left = Counter(pieces)
    for place in seen:
        for piece in place:
            if piece is not None:
                left[piece] -= 1
    return list(left.elements())


def shuffled(pieces: list[Piece], rng: Random) -> list[Piece]:
    rng.shuffle(pieces)
    return pieces


def deal(pieces: list[Piece], count: int) -> list[Piece]:
    """Takes them off the end."""
    return [pieces.pop() for _ in range(count)]
