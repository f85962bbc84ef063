"""`Budget`, which limits a search by time or by its amount of work."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple


def _never() -> bool:
    return False


class Budget(NamedTuple):
    """A search ends at any of the limits, or sooner once it has nothing more to learn.

    Without `should_stop`, the same seed gives the same answer.
    """

    should_stop: Callable[[], bool] = _never
    """Called before every simulated move."""
    samples: float = inf
    """The most worlds in which to compare the candidates."""
    decisions: float = 0
    """The most later decisions to weigh. With none, it looks no further than the end of the step."""

    @classmethod
    def of(cls, seconds: float, clock: Callable[[], float]) -> "Budget":
        """A budget that ends `seconds` from now, by `clock`."""
        deadline = clock() + seconds
        return cls(lambda: clock() >= deadline, decisions=inf)
