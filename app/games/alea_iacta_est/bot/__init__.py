"""The bots that need no search. They see what a player sees. The normal one values moves in points."""

from random import Random
from statistics import fmean
from typing import TypeAlias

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

PRIZE = {Building.TEMPLE: 2.0, Building.SENATE: 4.0, Building.CASTRUM: 4.0, Building.FORUM: 2.2}
"""What a building's prize tends to be worth to whoever picks first."""
LATER_PICK = 0.9
"""The factor by which that worth shrinks for each group that picks earlier."""
CHIP = 0.5
JITTER = 0.1
DIE_IN_HAND = 1.0
"""What a die is worth while there are turns enough to place it."""
POOR_ROLL = 0.2
"""A roll whose best placement gains less than this is worth a chip."""
SAMPLED_ENDS = 2
"""A Senate card is valued by its mean gain over this many sampled ends of the game."""


def normal(rules: AleaIactaEst, view: SeatView, rng: Random) -> Action:
    state = rules.sample_state(view.public, view.private, rng)
    if isinstance(state.phase, Placing):
        return _place_or_reroll(rules, state, state.phase, rng) or view.actions[0]
    prizes = [chosen_prize(state, action) for action in view.actions]
    if isinstance(state.phase, ChoosingCard):
        ends = [_possible_end(state, view.seat, rng) for _ in range(SAMPLED_ENDS)]
        merits = [fmean(rules.quick_scorer.gain(end, card) for end in ends) for card in prizes]
    else:
        holdings = state.players[view.seat].holdings
        merits = [_expected_score(rules.quick_scorer, state, with_prize(holdings, prize)) for prize in prizes]
    return best_of(view.actions, merits, rng, jitter=JITTER)


def _place_or_reroll(rules: AleaIactaEst, state: State, turn: Placing, rng: Random) -> Action | None:
    """The best placement, or a reroll. None if the roll fits nowhere and cannot be rerolled."""
    seat, roll = turn.seat, turn.roll
    threat = _dice_to_come(state, seat) / rules.components.dice_per_player
    now = {b: _prospects(state, b, groups, seat, threat) for b, groups in state.buildings.items()}
    turns = _turns_left(state, seat)
    merits: dict[Place, float] = {}
    for place, landing in landings(rules.components, state, seat, roll):
        gain = _prospects(state, place.building, landing.groups, seat, threat) - now[place.building]
        cost = _in_hand(len(roll), turns) - _in_hand(len(roll) - len(place.dice), turns)
        merits[place] = gain - cost + rng.random() * JITTER
    best = max(merits, key=merits.__getitem__, default=None)
    if state.players[seat].holdings.chips and (best is None or merits[best] < POOR_ROLL) and len(roll) > 2:
        return Reroll(_dice_to_reroll(roll))
    return best


def _dice_to_come(state: State, seat: Seat) -> float:
    """How many dice the average rival may still place this round."""
    seats = len(state.players)
    waiting = range(1, (state.start - seat - 1) % seats + 1 if state.last_lap else seats)
    return sum(state.players[(seat + step) % seats].dice for step in waiting) / (seats - 1)


def _turns_left(state: State, seat: Seat) -> float:
    """The turns after this one. The round ends when someone runs out of dice, at about two a turn."""
    return min(player.dice for other, player in enumerate(state.players) if other != seat) / 2


def _in_hand(dice: int, turns: float) -> float:
    return dice * CHIP + min(dice, 2 * turns) * (DIE_IN_HAND - CHIP)


def _prospects(state: State, building: Building, groups: list[Group], seat: Seat, threat: float) -> float:
    """What this seat's groups will bring in. `threat` falls from 1 to 0 as the rivals use their dice."""
    total = 0.0
    for place, group in enumerate(groups):
        if group.seat != seat:
            continue
        if building is Building.TEMPLE:
            leads = max(0.0, 1 - threat * 2.5 / len(group.dice)) if place == 0 else 0.0
            total += PRIZE[building] * (1 + leads) * (1 + min(len(group.dice) - 1, 3) / 8)
            continue
        expected = place + threat * (len(state.players) - 1) * _overtakers(building, group.dice)
        margin = winning_groups(state, building) - expected
        holds = min(1.0, max(0.0, (margin + threat / 2) / (1 + threat))) if margin > 0 or threat else 0.0
        total += holds * PRIZE[building] * LATER_PICK**expected + (1 - holds) * CHIP * len(group.dice)
    return total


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
