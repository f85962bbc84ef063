"""What the search needs to play Provincia Romana."""

from app.engine import Guide, load_fits
from app.games.provincia_romana.actions import Action, Buy
from app.games.provincia_romana.binding import ProvinciaRomana
from app.games.provincia_romana.bot import SeatView
from app.games.provincia_romana.bot.features import read, turn_of
from app.games.provincia_romana.prospects import Short
from app.games.provincia_romana.state import (
    Activating,
    Arming,
    Choosing,
    Playing,
    State,
    Threatened,
)


def step(state: State) -> object:
    """A deal with its picks, a player's whole turn, or a fight with its losses."""
    phase = turn_of(state.phase)
    if isinstance(phase, Choosing | Playing | Activating):
        return state.round, phase
    return state.round, isinstance(phase, Arming | Threatened)


def candidates(rules: ProvinciaRomana, view: SeatView, habit: Action) -> list[Action]:
    """Materials are bought only to complete a card's cost."""
    actions: list[Action] = [action for action in view.actions if not isinstance(action, Buy)]
    if isinstance(view.public.phase, Playing):
        shortages = (each for each in view.private.prospects.values() if isinstance(each, Short))
        actions += [short.offer.purchase for short in shortages if short.offer]
    return actions


GUIDE = Guide(read=read, fits=load_fits(__package__), step=step, candidates=candidates, worlds=64, noise=1.2)
