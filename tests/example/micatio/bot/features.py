"""What the hard bot sees in a position."""

from typing import NamedTuple

from app.engine import Reading

from ..binding import Micatio
from ..options import MOST_ROUNDS
from ..state import State


class Features(NamedTuple):
    score: float


def read(rules: Micatio, state: State) -> Reading:
    return Reading([Features(points) for points in state.points], left=state.rounds_left / MOST_ROUNDS)
