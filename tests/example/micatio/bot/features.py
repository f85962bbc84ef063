"""The features by which the hard bot rates a position."""

from typing import NamedTuple

from app.engine import Reading

from ..game import Micatio
from ..model.state import State
from ..options import MOST_ROUNDS


class Features(NamedTuple):
    score: float


def read(rules: Micatio, state: State) -> Reading:
    return Reading([Features(points) for points in state.points], left=state.rounds_left / MOST_ROUNDS)
