"""What the search needs to play Alea Iacta Est."""

from app.engine import Guide, load_fits
from app.games.alea_iacta_est.bot.features import read
from app.games.alea_iacta_est.state import State


def step(state: State) -> object:
    """A placement with the rerolls before it, or the choice of one prize."""
    return (
        state.round,
        state.mover,
        sum(p.dice for p in state.players),
        sum(map(len, state.buildings.values())),
    )


GUIDE = Guide(read=read, fits=load_fits(__package__), step=step, worlds=32, noise=0.8)
