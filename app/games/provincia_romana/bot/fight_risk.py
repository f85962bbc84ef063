"""Estimates what the remaining fights will cost a city."""

from functools import lru_cache
from math import exp

from app.engine import Seat
from app.games.provincia_romana.bot.plans import GOOD
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Disgrace, Forfeit, Penalty, Ruin
from app.games.provincia_romana.model.state import State
from app.games.provincia_romana.rules.fight import strength_by


def token_averages(state: State) -> list[float]:
    """What the tokens that are still held will add to each city in a fight, on average."""
    total = [0.0 for _ in state.seats]
    for city in state.cities:
        for token in city.tokens:
            total[token.colour] += token.value / len(city.tokens)
    return total


def dangers(box: Box, state: State, seat: Seat, tokens: float) -> list[float]:
    """The expected loss of prestige in each remaining fight, in order."""
    return [
        _danger(box, number, round(strength_by(box, state, seat, number) + tokens, 1), number - state.round)
        for number in box.fight_rounds[len(state.fights) :]
    ]


@lru_cache(maxsize=4096)
def _danger(box: Box, fight_round: int, strength: float, rounds_away: int) -> float:
    """The expected loss in one fight. The later it is, the stronger a city gets, but the less certainly."""
    spread, expected = 0.8 + 0.25 * rounds_away, strength + 0.6 * rounds_away + 0.5
    harms = [
        _harm(gauls.penalties[0]) / (1 + exp((expected - gauls.strength) / spread))
        for gauls in box.figures.bellum
        if gauls.round == fight_round
    ]
    return sum(harms) / len(harms)


def _harm(penalty: Penalty) -> float:
    match penalty:
        case Forfeit(amounts):
            return sum(amounts.values()) * GOOD
        case Ruin():
            return 3
        case Disgrace(prestige):
            return prestige
