"""The bots that need no search. They see what a player sees."""

from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from app.engine import Seat, View, best_of
from app.games.alea_iacta_est.components import Building, Dice
from app.games.alea_iacta_est.game import AleaIactaEst
from app.games.alea_iacta_est.model.actions import Action, Place, Reroll
from app.games.alea_iacta_est.model.holdings import Holdings, Prize, with_prize
from app.games.alea_iacta_est.model.state import ChoosingCard, Group, Placing, State
from app.games.alea_iacta_est.rules.buildings import landings
from app.games.alea_iacta_est.rules.evaluation import winning_groups
from app.games.alea_iacta_est.rules.scoring import Scorer
from app.games.alea_iacta_est.rules.turns import chosen_prize, without
from app.games.alea_iacta_est.views.view import Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

CHIP = 0.5
SAMPLED_ENDS = 2
"""A Senate card is valued by its mean gain over this many sampled ends of the game."""


class Style(NamedTuple):
    """A bot that values its moves in points."""

    jitter: float
    """By up to how many points it misjudges a move."""
    senate: float
    """Like the other buildings' names, what its prize tends to be worth to whoever picks first."""
    castrum: float
    denial: float
    """How much it counts what a placement takes from the average rival."""
    forum: float = 2.4
    temple: float = 2.4
    later_pick: float = 0.9
    """The factor by which a prize's worth shrinks for each group that picks earlier."""
    die_in_hand: float = 1.2
    """What a die is worth while there are turns enough to place it."""
    poor_roll: float = 0.2
    """A roll whose best placement gains less than this is worth a chip."""

    def decide(self, rules: AleaIactaEst, view: SeatView, rng: Random) -> Action:
        state = rules.sample_state(view.public, view.private, rng)
        if isinstance(state.phase, Placing):
            return self._place_or_reroll(rules, state, state.phase, rng) or view.actions[0]
        prizes, scorer = [chosen_prize(state, action) for action in view.actions], rules.quick_scorer
        if isinstance(state.phase, ChoosingCard):
            ends = [_possible_end(state, view.seat, rng) for _ in range(SAMPLED_ENDS)]
            merits = [fmean(scorer.gain(end, card) for end in ends) for card in prizes]
        else:
            holdings = state.players[view.seat].holdings
            merits = [_expected_score(scorer, state, with_prize(holdings, prize)) for prize in prizes]
        return best_of(view.actions, merits, rng, jitter=self.jitter)

    def _place_or_reroll(
        self, rules: AleaIactaEst, state: State, turn: Placing, rng: Random
    ) -> Action | None:
        """The best placement, or a reroll. None if the roll fits nowhere and cannot be rerolled."""
        seat, roll = turn.seat, turn.roll
        threat = _dice_to_come(state, seat) / rules.components.dice_per_player
        now = {b: self._prospects(state, b, groups, seat, threat) for b, groups in state.buildings.items()}
        turns = _turns_left(state, seat)
        merits: dict[Place, float] = {}
        for place, landing in landings(rules.components, state, seat, roll):
            gain = self._prospects(state, place.building, landing.groups, seat, threat) - now[place.building]
            cost = self._in_hand(len(roll), turns) - self._in_hand(len(roll) - len(place.dice), turns)
            merits[place] = gain - cost + rng.random() * self.jitter
        best = max(merits, key=merits.__getitem__, default=None)
        is_poor = best is None or merits[best] < self.poor_roll
        return (
            Reroll(_dice_to_reroll(roll))
            if state.players[seat].holdings.chips and is_poor and len(roll) > 2
            else best
        )

    def _in_hand(self, dice: int, turns: float) -> float:
        return dice * CHIP + min(dice, 2 * turns) * (self.die_in_hand - CHIP)

    def _prospects(
        self, state: State, building: Building, groups: list[Group], seat: Seat, threat: float
    ) -> float:
        """What the groups will bring this seat. `threat` falls from 1 to 0 as the rivals use their dice."""
        total, rivals, prize = 0.0, len(state.players) - 1, getattr(self, building.value)
        for place, group in enumerate(groups):
            if not (weight := 1 if group.seat == seat else -self.denial / rivals):
                continue
            if building is Building.TEMPLE:
                leads = max(0.0, 1 - threat * 2.5 / len(group.dice)) if place == 0 else 0.0
                total += weight * prize * (1 + leads) * (1 + min(len(group.dice) - 1, 3) / 8)
                continue
            expected = place + threat * rivals * _overtakers(building, group.dice)
            margin = winning_groups(state, building) - expected
            holds = min(1.0, max(0.0, (margin + threat / 2) / (1 + threat))) if margin > 0 or threat else 0.0
            total += weight * (
                holds * prize * self.later_pick**expected + (1 - holds) * CHIP * len(group.dice)
            )
        return total


beginner = Style(jitter=2, senate=4, castrum=4, denial=0).decide
easy = Style(jitter=0.5, senate=5, castrum=4, denial=0.2).decide
normal = Style(jitter=0.1, senate=6.7, castrum=6, denial=0.9).decide


def _dice_to_come(state: State, seat: Seat) -> float:
    """How many dice the average rival may still place this round."""
    seats = len(state.players)
    waiting = range(1, (state.start - seat - 1) % seats + 1 if state.last_lap else seats)
    return sum(state.players[(seat + step) % seats].dice for step in waiting) / (seats - 1)


def _turns_left(state: State, seat: Seat) -> float:
    """The turns after this one. The round ends when someone runs out of dice, at about two a turn."""
    return min(player.dice for other, player in enumerate(state.players) if other != seat) / 2


def _overtakers(building: Building, dice: Dice) -> float:
    """How many better groups a rival with all their dice tends to place."""
    if building is Building.FORUM:
        return 0.55 * dice[0]
    strength = len(dice) + dice[-1] / 7
    return max(0.0, (5.4 - strength) * 0.25 if building is Building.SENATE else (4.3 - strength) * 0.6)


def _dice_to_reroll(roll: Dice) -> Dice:
    """All dice but the largest set of equal ones, or all of them if there is no such set."""
    face = max(roll, key=lambda face: (roll.count(face), face))
    kept = (face,) * roll.count(face)
    return without(roll, kept) if 1 < len(kept) < len(roll) else roll


def _expected_score(scorer: Scorer, state: State, holdings: Holdings) -> float:
    """The score, plus an estimate for the patricians without a home and for the empty places."""
    sheet = scorer.sheet(holdings)
    hope = (state.layout.rounds - state.round) / state.layout.rounds
    vacancies = sum((home.woman is None) + (home.man is None) for home in sheet.homes)
    return sheet.total + hope * (0.7 * sheet.tie_break + 0.9 * vacancies)


def _possible_end(state: State, seat: Seat, rng: Random) -> Holdings:
    """This seat's holdings after a fair share of everything that is still to be won."""
    player, layout = state.players[seat], state.layout
    rounds, holdings = layout.rounds - state.round, player.holdings

    def won(building: Building) -> int:
        return sum(group.seat == seat for group in state.buildings[building])

    def share(per_round: float) -> int:
        return int(rounds * per_round / layout.seats + rng.random())

    provinces = [province for province in state.provinces if province]
    patricians = [patrician for patrician in state.patricians if patrician]
    prizes: list[Prize] = [
        *rng.sample(provinces, min(won(Building.CASTRUM), len(provinces))),
        *rng.sample(patricians, won(Building.FORUM)),
        *rng.sample(state.stacks.provinces, min(share(layout.provinces), len(state.stacks.provinces))),
        *rng.sample(state.stacks.patricians, min(share(layout.columns), len(state.stacks.patricians))),
        *rng.sample(state.stacks.cards, min(share(layout.cards_won), len(state.stacks.cards))),
    ]
    for prize in prizes:
        holdings = with_prize(holdings, prize)
    return replace(
        holdings,
        fortuna=holdings.fortuna + (2,) * (rounds * layout.temple),
        chips=holdings.chips + player.in_latrine + rounds,
    )
