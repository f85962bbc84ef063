"""What a game tells the coach, so that its hints come with reasons."""

from collections.abc import Sequence
from typing import NamedTuple


class Motive(NamedTuple):
    """Some of the guide's features, which a player would think of as one thing."""

    assets: Sequence[str] = ()
    burdens: Sequence[str] = ()

    def share_of(self, feature: str, weight: float) -> float:
        """A fitted weight may stand in for something else, as few roads left does for many roads laid.

        So one that contradicts the plain meaning of its feature counts for nothing.
        """
        return weight if feature in (self.assets if weight > 0 else self.burdens) else 0
