"""How a game tells test_secrets.py what it hides."""

from collections.abc import Callable
from typing import NamedTuple


class Secret(NamedTuple):
    name: str
    change: Callable
    """`(state, viewer, rng)`: changes, in place, what that seat may not know. A spectator's seat is None."""
    shown: Callable
    """`(before, after, viewer)`: whether the move between two states rightly shows that seat any of it."""


def redeal(piles, rng):
    """Mix some sorted lists, and give each as many pieces as it had."""
    pieces = [piece for pile in piles for piece in pile]
    rng.shuffle(pieces)
    for pile in piles:
        pile[:] = sorted(pieces.pop() for _ in range(len(pile)))
