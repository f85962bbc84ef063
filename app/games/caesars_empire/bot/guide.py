"""What the search needs to play Caesar's Empire."""

from app.engine import Guide, load_fits
from app.games.caesars_empire.bot.features import read
from app.games.caesars_empire.state import ChoosingWay, State


def step(state: State) -> int:
    """A turn, with the choice of its way home."""
    return len(state.claims) - isinstance(state.phase, ChoosingWay)


GUIDE = Guide(read=read, fits=load_fits(__package__), step=step, worlds=1, noise=0)
