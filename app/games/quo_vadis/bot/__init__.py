"""The bots that need no search. They see what a player sees."""

from functools import partial
from random import Random

from app.engine import Seat
from app.games.quo_vadis.bot.haggling import decide
from app.games.quo_vadis.bot.valuation import SeatView, Style, Valuation
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import Action, Talk
from app.games.quo_vadis.model.state import State


def play(style: Style, rules: QuoVadis, view: SeatView, rng: Random) -> Action:
    return decide(Valuation(rules.board, view, style, rng))


beginner = partial(play, Style(jitter=9, greed=0.05, generosity=1, ambition=1.1, honesty=0.9))
easy = partial(play, Style(jitter=4, greed=0.25, generosity=0.35, ambition=1, honesty=0.9))
normal = partial(play, Style(jitter=0.7, greed=0.35, generosity=0.17, ambition=0.65, honesty=0.9))


def turn(rules: QuoVadis, state: State) -> list[Seat]:
    """Whoever has something to answer, and then the mover once the motion waits for nobody."""
    in_turn = rules.turn(state)
    mover, asked = in_turn[:1], in_turn[1:]
    addressed = [offer.to for offer in state.talks.offers if offer.to not in mover or not offer.voters]
    return list(dict.fromkeys(addressed + (asked or mover)))


def pause(action: Action) -> float:
    return 0.5 if isinstance(action, Talk) else 1
