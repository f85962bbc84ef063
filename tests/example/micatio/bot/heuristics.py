"""What the search needs to play Micatio."""

from app.engine import Guide, Motive, load_fits

from ..model.state import State
from .features import read

MOTIVES = {"score": Motive(assets=["score"])}


def step(state: State) -> int:
    """A round, with everyone's choice."""
    return state.rounds_left


GUIDE = Guide(read=read, fits=load_fits(__package__), motives=MOTIVES, step=step, worlds=16, noise=0.5)
