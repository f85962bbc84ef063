"""Estimates what the remaining fights will cost a city."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from app.games.provincia_romana.bot.plans import GOOD
from app.games.provincia_romana.bot.situation import Outlook, Situation, Time, holds, net_prestige
from app.games.provincia_romana.components import Bellum
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Disgrace, Forfeit, Penalty, Protection, Ruin
from app.games.provincia_romana.model.state import City
from app.games.provincia_romana.rules.fight import of_category, penalty_for

LOST_IN_A_ROUND = {"production": GOOD / 2, "warehouse": GOOD}
"""What a ruined building would have brought."""


class Dangers(NamedTuple):
    """Expected losses of prestige."""

    next: float
    """In the next fight, for an average city of this strength."""
    later: float
    at_stake: float
    """In the next fight, by what this city has to lose."""


def dangers(box: Box, city: City, situation: Situation) -> Dangers:
    fights = [_odds(box, outlook) for outlook in situation.fights]
    if not fights:
        return Dangers(0, 0, 0)
    (defeats, usual), time = fights[0], situation.time
    at_stake = sum(
        chance * _loss(box, city, penalty_for(box, city, gauls), time) for gauls, chance in defeats
    )
    return Dangers(usual, sum(usual for _, usual in fights[1:]), at_stake)


@lru_cache(maxsize=4096)
def _odds(box: Box, outlook: Outlook) -> tuple[list[tuple[Bellum, float]], float]:
    """The chance of losing to each Bellum card, and the usual loss that this comes to.

    The later the fight is, the stronger a city gets, but the less certainly.
    """
    fight_round, rounds_away, strength = outlook
    spread, expected = 0.8 + 0.25 * rounds_away, strength + 0.6 * rounds_away + 0.5
    cards = [gauls for gauls in box.figures.bellum if gauls.round == fight_round]
    defeats = [(gauls, 1 / (1 + exp((expected - gauls.strength) / spread)) / len(cards)) for gauls in cards]
    return defeats, sum(chance * _usual_loss(gauls.penalties[0]) for gauls, chance in defeats)


def _usual_loss(penalty: Penalty) -> float:
    match penalty:
        case Forfeit(amounts):
            return sum(amounts.values()) * GOOD
        case Ruin():
            return 3
        case Disgrace(prestige):
            return prestige


def _loss(box: Box, city: City, penalty: Penalty, time: Time) -> float:
    if not isinstance(penalty, Ruin):
        return _usual_loss(penalty)
    if holds(box, city, Protection):
        return 0
    least = min(net_prestige(box, each) for each in of_category(box, city, penalty.category))
    return least + LOST_IN_A_ROUND.get(penalty.category, 0) * time.incomes
