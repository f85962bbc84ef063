"""What a city's worth depends on beside the city itself: the time left, the fights, and its rivals."""

from typing import NamedTuple

from app.engine import Seat
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Conspiracy, Protection
from app.games.provincia_romana.model.state import (
    Activating,
    Choosing,
    City,
    Phase,
    Picking,
    Playing,
    Searching,
    Standing,
    State,
    Threatened,
)
from app.games.provincia_romana.rules.fight import strength_by

GREAT_BUILDING = 7
"""The prestige of the best building that a rival will come to have."""
SURVIVING = 0.2
"""The share of a building's prestige that a conspiracy does not cost, as it may be built again."""


class Time(NamedTuple):
    """What is still to come for one city."""

    plays: int
    drafts: float
    incomes: int
    fights: int


class Outlook(NamedTuple):
    """Of one fight."""

    round: int
    rounds_away: int
    strength: float


class Situation(NamedTuple):
    time: Time
    is_tax_paid: bool
    """For this round."""
    choices: int
    """The piles that it will still choose in this round."""
    nearness: float
    """From 0 to 1, how much of the draft before its next turn is over."""
    fights: tuple[Outlook, ...]
    ruin: float
    """The most prestige that a conspiracy in its hand would cost a rival."""
    rivals: int


def situations(box: Box, state: State) -> list[Situation]:
    return [_situation(box, state, seat, tokens) for seat, tokens in enumerate(_token_averages(state))]


def holds(box: Box, city: City, effect: type) -> bool:
    return any(isinstance(card.effect, effect) for card in box.senate_cards_in_hand(city))


def net_prestige(box: Box, building: Standing) -> int:
    """What its fall costs, as its activation then no longer counts against the city."""
    return box.buildings[building.card].prestige - building.activated


def turn_of(phase: Phase) -> Phase:
    """The phase that a deal, a search or a conspiracy belongs to."""
    if isinstance(phase, Picking):
        return Choosing((phase.chooser, *phase.then.queue))
    return (phase.then or phase) if isinstance(phase, Searching | Threatened) else phase


def _situation(box: Box, state: State, seat: Seat, tokens: float) -> Situation:
    time, rivals = _time(box, state, seat), state.order_from(seat)[1:]
    targets = rivals if time.plays and holds(box, state.cities[seat], Conspiracy) else ()
    return Situation(
        time=time,
        is_tax_paid=isinstance(state.phase, Activating),
        choices=state.phase.queue.count(seat) if isinstance(state.phase, Choosing) else 0,
        nearness=_nearness(state, seat),
        fights=tuple(
            Outlook(number, number - state.round, round(strength_by(box, state, seat, number) + tokens, 1))
            for number in box.fight_rounds[len(state.fights) :]
        ),
        ruin=max((_ruin(box, state.cities[rival], time) for rival in targets), default=0),
        rivals=len(rivals),
    )


def _time(box: Box, state: State, seat: Seat) -> Time:
    phase, later = turn_of(state.phase), box.figures.rounds - state.round
    fights = len(box.fight_rounds) - len(state.fights)
    match phase:
        case Choosing(queue):
            deals = len(state.cities) * (2 if len(state.cities) <= box.figures.draft.twice_up_to_seats else 1)
            return Time(later + 2, later + len(queue) / deals, later + 1, fights)
        case Playing(queue, last):
            return Time((seat in queue) + (0 if last else later + 1), later, 0 if last else later + 1, fights)
        case Activating(queue):
            return Time(later + 1, later, later + (seat in queue), fights)
    return Time(later + 1, later, later + 1, fights)


def _nearness(state: State, seat: Seat) -> float:
    match turn_of(state.phase):
        case Choosing(queue):
            return 1 / (1 + len(queue))
        case Playing(queue):
            return seat in queue
    return 0


def _token_averages(state: State) -> list[float]:
    """What the tokens that are still held will add to each city in a fight, on average."""
    total = [0.0 for _ in state.seats]
    for city in state.cities:
        for token in city.tokens:
            total[token.colour] += token.value / len(city.tokens)
    return total


def _ruin(box: Box, rival: City, time: Time) -> float:
    best = max((net_prestige(box, each) for each in rival.buildings), default=0)
    harm = max(best, GREAT_BUILDING * min(1, time.drafts)) * (1 - SURVIVING * bool(time.incomes))
    is_safe = holds(box, rival, Protection) and (time.drafts or rival.stock["gold"] > 1)
    return harm * (SURVIVING / 2 if is_safe else 1)
