"""The result of a finished game, and functions that rank its seats."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from app.engine.data import Seat

TieBreak = TypeVar("TieBreak", bound=str)


class Result(Struct, frozen=True):
    """Scores, ranks and breakdown are by seat. Rank 1 wins, and a breakdown adds up to its score.

    If nobody has won, no seat has rank 1: see `ranks_without_winner`.
    """

    scores: list[int]
    ranks: list[int]
    breakdown: list[dict[str, int]]
    course: list[list[int]]
    """The scores by seat at each stage of the game, ending with the final ones."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.ranks) if place == 1]

    @property
    def win_shares(self) -> list[float]:
        """They add up to 1, or to 0 if nobody has won."""
        return [1 / len(self.winners) if place == 1 else 0.0 for place in self.ranks]


def rank(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """Ranks for each seat's score followed by its tie-breaks, highest first. Ties run 1, 1, 3."""
    return [1 + sum(other > own for other in standings) for own in standings]


def ranks_without_winner(seats: int) -> list[int]:
    """Everyone comes last."""
    return [seats] * seats


def settled_by(
    standings: Sequence[tuple[int, ...]], seat: Seat, tie_breaks: Sequence[TieBreak]
) -> TieBreak | Literal["shared"] | None:
    """The last tie-break that it took to tell a seat from those with the same score, if there were any."""
    own, rivals = standings[seat], [*standings[:seat], *standings[seat + 1 :]]
    for length, needed in enumerate((None, *tie_breaks), start=1):
        if all(rival[:length] != own[:length] for rival in rivals):
            return needed
    return "shared"
