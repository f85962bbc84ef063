"""Sources of chance: one that players can check, and one that is fast."""

import hashlib
import hmac
from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Protocol

from msgspec import Struct

_DIGESTS = 2**256


class Chance(Protocol):
    def below(self, bound: int, /) -> int:
        """One of 0 … bound - 1, each equally likely."""

    def roll(self, sides: int, /) -> int:
        """The same as `below`, but known to be a die."""


class Draw(Struct, frozen=True, array_like=True):
    counter: int
    bound: int
    outcome: int
    die: bool = False


class KeyedChance:
    """HMAC-SHA-256 over a counter, so that whoever learns the seed can repeat every draw."""

    def __init__(self, seed: bytes, contributions: Iterable[str], counter: int = 0) -> None:
        self._seed = seed
        self._contributions = contributions
        self.counter = counter
        self.draws: list[Draw] = []

    @cached_property
    def _key(self) -> bytes:
        """Most moves draw nothing."""
        mixed = b"".join(hashlib.sha256(text.encode()).digest() for text in self._contributions)
        return hmac.digest(self._seed, mixed, "sha256")

    def below(self, bound: int, /) -> int:
        return self._draw(bound, die=False)

    def roll(self, sides: int, /) -> int:
        return self._draw(sides, die=True)

    def _draw(self, bound: int, *, die: bool) -> int:
        # Digests beyond the last whole multiple of the bound would favour low outcomes.
        fair = _DIGESTS - _DIGESTS % bound
        while True:
            counter = self.counter
            self.counter += 1
            number = int.from_bytes(hmac.digest(self._key, counter.to_bytes(8), "sha256"))
            if number < fair:
                self.draws.append(Draw(counter, bound, number % bound, die))
                return number % bound


class FastChance:
    """For simulations, where nobody checks the dice."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def below(self, bound: int, /) -> int:
        return int(self._random() * bound)

    roll = below
