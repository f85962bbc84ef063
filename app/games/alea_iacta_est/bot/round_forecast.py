"""Estimates how the current round will end: which groups keep their place, and what they will take."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from operator import attrgetter

from app.engine import Seat
from app.games.alea_iacta_est.bot.valuation import Valuation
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
    room_worth: float = 0


class RoundForecast:
    def __init__(self, state: State, valuations: Sequence[Valuation]) -> None:
        self._state, self._expected = state, list(valuations)
        self.turns = _turns_left(state)
        self.to_place = [
            min(player.dice, (DICE_PER_TURN + 0.4) * turns)
            for player, turns in zip(state.players, self.turns, strict=True)
        ]
        self._in_all = sum(self.to_place)

    def stakes(self, building: Building) -> list[Stake]:
        """Each seat's stake in a building. Ask in the order in which the buildings pay out."""
        groups, places = self._state.buildings[building], winning_groups(self._state, building)
        offer = [] if building is Building.SENATE else list(filter(None, on_offer(self._state, building)))
        stakes = [Stake() for _ in self.turns]
        for place, group in enumerate(groups):
            own, overtakers = stakes[group.seat], self._overtakers(building, group)
            holds = _at_most(places - place - 1, overtakers)
            prize = self._take(offer, group.seat, is_likely=holds > 0.5)
            own.holds += holds
            own.groups += self.turns[group.seat] > 0
            own.lost_dice += (1 - holds) * len(group.dice)
            own.open_dice += len(group.dice) * min(1, overtakers)
            own.at_risk += holds * (1 - holds)
            own.worth += holds * prize
            own.safe_worth += holds * prize / (1 + overtakers)
        room = places - sum(own.holds for own in stakes)
        for seat, (own, dice) in enumerate(zip(stakes, self.to_place, strict=True)):
            own.room = dice and min(dice, room * dice / self._in_all)
            own.room_worth = own.room and min(1, own.room) * self._take(list(offer), seat, is_likely=False)
        return stakes

    def _take(self, offer: list[Prize], seat: Seat, *, is_likely: bool) -> float:
        """Removes the best prize for the seat, and gives its worth. Later prizes add to a likely one."""
        if not offer:
            return 0
        before = self._expected[seat]
        results = [before.with_prize(prize) for prize in offer]
        after = max(results, key=attrgetter("worth"))
        del offer[results.index(after)]
        if is_likely:
            self._expected[seat] = after
        return after.worth - before.worth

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
