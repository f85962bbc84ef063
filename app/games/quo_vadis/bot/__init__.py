"""The easy and the normal bot. They see what a player sees, and choose among the listed actions."""

from random import Random

from app.engine import Seat
from app.games.quo_vadis.bot.haggling import decide
from app.games.quo_vadis.bot.valuation import SeatView, Style, Valuation
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import Action, Talk
from app.games.quo_vadis.model.state import State

EASY = Style(jitter=6, greed=0.1, ambition=0.2, honesty=0.9)
NORMAL = Style(jitter=1.5, greed=0.5, ambition=1, honesty=0.9)


def easy(rules: QuoVadis, view: SeatView, rng: Random) -> Action:
    """Moves largely at random, sells its votes cheaply and is in no hurry to reach the Senate."""
    return decide(Valuation(rules.board, view, EASY, rng))


def normal(rules: QuoVadis, view: SeatView, rng: Random) -> Action:
    return decide(Valuation(rules.board, view, NORMAL, rng))


def turn(rules: QuoVadis, state: State) -> list[Seat]:
    """Whoever has something to answer, and then the mover once the motion waits for nobody."""
    in_turn = rules.turn(state)
    mover, asked = in_turn[:1], in_turn[1:]
    addressed = [offer.to for offer in state.talks.offers if offer.to not in mover or not offer.voters]
    return list(dict.fromkeys(addressed + (asked or mover)))


def pause(action: Action) -> float:
    return 0.5 if isinstance(action, Talk) else 1
