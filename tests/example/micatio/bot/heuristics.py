"""The heuristics with which the search plays Micatio."""

from app.engine import Heuristics, Motive, load_fits

from ..model.state import State
from .features import read

MOTIVES = {"score": Motive(assets=["score"])}


def step(state: State) -> int:
    """A round, with everyone's choice."""
    return state.rounds_left


HEURISTICS = Heuristics(
    read=read, fits=load_fits(__package__), motives=MOTIVES, step=step, worlds=16, noise=0.5
)
