"""Estimates how the current round will end: which groups keep their place, and what they will take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp
from typing import Any

from app.engine import Seat
from app.games.alea_iacta_est.components import Building, Dice
from app.games.alea_iacta_est.model.holdings import Prize
from app.games.alea_iacta_est.model.state import Group, Placing, State
from app.games.alea_iacta_est.rules.evaluation import on_offer, winning_groups

DICE_PER_TURN = 1.9
FORUM_RISK = (0.0, 0.2, 0.3, 0.37, 0.42, 0.45, 0.48)
"""By a Forum die's face: how many dice will overtake it, for each die that the rivals still place."""
RISK = {Building.SENATE: 0.416, Building.CASTRUM: 0.64}
RISK_PER_DIE = 0.62
"""`RISK` is the same for a straight or a set. It shrinks by this factor for each die that a rival needs."""


@dataclass(slots=True)
class Stake:
    """Sums over one player's groups in one building."""

    holds: float = 0
    """The chance of winning a prize."""
    groups: float = 0
    """The groups that their owner still has a turn to add to."""
    lost_dice: float = 0
    open_dice: float = 0
    """The dice that may be overtaken."""
    at_risk: float = 0
    worth: float = 0
    safe_worth: float = 0
    """Like `worth`, but reduced for each group that is likely to overtake."""
    room: float = 0
    """The player's likely share of the prizes that nobody holds."""


class RoundForecast:
    def __init__(self, state: State) -> None:
        self._state = state
        self.turns = _turns_left(state)
        self.to_place = [
            min(player.dice, (DICE_PER_TURN + 0.4) * turns)
            for player, turns in zip(state.players, self.turns, strict=True)
        ]
        self._in_all = sum(self.to_place)

    def stakes(self, building: Building, worth: Callable[[Seat, Any], float] | None = None) -> list[Stake]:
        """Each seat's stake in a building. `worth` values a prize for a seat, if the prizes are face up."""
        groups, places = self._state.buildings[building], winning_groups(self._state, building)
        prizes = _draft(groups, on_offer(self._state, building), worth) if worth else [0.0] * len(groups)
        stakes = [Stake() for _ in self.turns]
        for place, (group, prize) in enumerate(zip(groups, prizes, strict=True)):
            own, overtakers = stakes[group.seat], self._overtakers(building, group)
            holds = _at_most(places - place - 1, overtakers)
            own.holds += holds
            own.groups += self.turns[group.seat] > 0
            own.lost_dice += (1 - holds) * len(group.dice)
            own.open_dice += len(group.dice) * min(1, overtakers)
            own.at_risk += holds * (1 - holds)
            own.worth += holds * prize
            own.safe_worth += holds * prize / (1 + overtakers)
        room = places - sum(own.holds for own in stakes)
        for own, dice in zip(stakes, self.to_place, strict=True):
            own.room = dice and min(dice, room * dice / self._in_all)
        return stakes

    def threat(self, seat: Seat) -> float:
        return self._in_all - self.to_place[seat]

    def _overtakers(self, building: Building, group: Group) -> float:
        if building is Building.FORUM:
            return self.threat(group.seat) * FORUM_RISK[group.dice[0]]
        total = 0.0
        for seat, dice in enumerate(self.to_place):
            if dice and seat != group.seat:
                own = [len(g.dice) for g in self._state.buildings[building] if g.seat == seat]
                total += self._rival_beats(building, group.dice, seat, max(own, default=0))
        return total

    def _rival_beats(self, building: Building, dice: Dice, rival: Seat, head_start: int) -> float:
        needed = max(1, len(dice) + dice[-1] / 6 - head_start)
        usable = min(self._state.players[rival].dice, 2 * self.to_place[rival])
        if usable < needed - 0.99:
            return 0
        return float(RISK[building] * (usable + self.to_place[rival]) / 2 * RISK_PER_DIE**needed)


def _draft(
    groups: Sequence[Group], offer: Sequence[Prize | None], worth: Callable[[Seat, Prize], float]
) -> list[float]:
    """The worth of each group's prize, if each in turn takes the best one for its owner."""
    left, taken = [piece for piece in offer if piece], []
    for group in groups:
        values = [worth(group.seat, piece) for piece in left]
        taken.append(best := max(values, default=0))
        if values:
            del left[values.index(best)]
    return taken


def _turns_left(state: State) -> list[float]:
    seats = len(state.players)
    if not isinstance(state.phase, Placing):
        return [0.0] * seats
    moved = (state.phase.seat - state.start) % seats
    this_lap = [float((seat - state.start) % seats >= moved) for seat in state.seats]
    if state.last_lap:
        return this_lap
    laps = min(max(1, p.dice / DICE_PER_TURN) - now for p, now in zip(state.players, this_lap, strict=True))
    return [now + laps + 0.2 for now in this_lap]


def _at_most(count: int, mean: float) -> float:
    """The probability of at most `count` events in a Poisson distribution with this mean."""
    total, term = 0.0, exp(-mean)
    for number in range(1, count + 2):
        total += term
        term *= mean / number
    return total
