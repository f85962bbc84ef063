"""Estimates what an offer is worth to one of its two parties, in laurels."""

from collections import defaultdict
from collections.abc import Sequence

from app.engine import Seat
from app.games.quo_vadis.bot.side_terms import (
    OTHER_PROMISE,
    broken,
    cost_of,
    gain_from_duties,
    hope_from,
    loss_from_duties,
)
from app.games.quo_vadis.bot.valuation import STEP, USUAL_PRICE, Valuation
from app.games.quo_vadis.components import Path
from app.games.quo_vadis.model.terms import Offer, Term, Withhold
from app.games.quo_vadis.rules.deals import votes_to_give
from app.games.quo_vadis.rules.moves import own_votes, votes_needed

PER_BROKEN_PROMISE = 1.0
"""What each promise that the mover broke to this seat adds to the price of its votes."""
RIVAL, LEADER = 1.2, 1.7
"""How much a rival's gain hurts, before it is spread over the table."""
CLEAR_LEAD = 4
"""In laurels. It is also the harm of letting such a leader into a Senate that is almost full."""


def motion_path(valuation: Valuation) -> Path:
    assert valuation.public.talks.motion
    return valuation.board.paths[valuation.public.talks.motion.path]


def reward(valuation: Valuation, votes: int) -> int:
    return min(votes, valuation.public.rewards) * valuation.board.components.rewards.value


def movers_gain(valuation: Valuation, mover: Seat, votes: int) -> float:
    """The part of the motion's gain that depends on so many votes."""
    public, path = valuation.public, motion_path(valuation)
    lacking = votes_needed(valuation.board, public, path) - own_votes(public, mover, path)
    if lacking <= 0:
        return 0
    return (valuation.laurel(path.id) + STEP + valuation.urgency(mover, path)) * min(1, votes / lacking)


def most_to_pay(valuation: Valuation, gain: float) -> float:
    """What it pays goes to a rival, so it keeps most of a move's gain, unless that move ends the game.

    The longer nobody moves on, the more it gives.
    """
    if valuation.ends_game(motion_path(valuation)):
        return gain
    return gain * valuation.style.generosity * (1 + valuation.idle_laps)


def ending(valuation: Valuation, mover: Seat, votes: int, paid: int) -> float:
    path = motion_path(valuation)
    gains: dict[Seat, float] = {
        mover: valuation.laurel(path.id) - paid,
        valuation.seat: reward(valuation, votes) + paid,
    }
    return valuation.ending(mover, path, gains)


def is_about_to_win(valuation: Valuation) -> bool:
    """Whether the motion gives a rival the game, or a clear leader one of the Senate's last seats."""
    public, path, mover = valuation.public, motion_path(valuation), valuation.public.mover
    if mover is None or mover == valuation.seat or path.end != valuation.board.senate:
        return False
    if valuation.ends_game(path):
        return ending(valuation, mover, 1, 0) < 0
    rivals = (score for seat, score in enumerate(valuation.scores) if seat != mover)
    is_late = public.committees[path.end].count(None) <= 2 and mover not in valuation.senate
    return is_late and valuation.scores[mover] >= max(rivals) + CLEAR_LEAD


def victory_lost(valuation: Valuation, deals: Sequence[Offer]) -> float:
    """What the mover loses if these deals' rewards and payments cost them the win on the last move."""
    path = motion_path(valuation)
    gains: dict[Seat, float] = defaultdict(float, {valuation.seat: valuation.laurel(path.id)})
    unpaid = valuation.own_ending(path, gains)
    for deal in deals:
        for voter in deal.voters:
            gains[voter] += reward(valuation, 1)
        if debt := deal.debt:
            gains[debt.payer] -= debt.laurels
            gains[debt.payee] += debt.laurels
    return unpaid - valuation.own_ending(path, gains)


def helping(valuation: Valuation, mover: Seat, votes: int, paid: int) -> float:
    """What giving the votes is worth, without the price: the reward, less what it does for a rival."""
    public, path = valuation.public, motion_path(valuation)
    leads = valuation.scores[mover] == max(valuation.scores) > valuation.scores[valuation.seat]
    threat = (LEADER if leads else RIVAL) / len(public.seats)
    harm = movers_gain(valuation, mover, votes) * threat * valuation.style.greed
    if path.end == valuation.board.senate and valuation.seat not in valuation.senate:
        harm += valuation.style.ambition * len(valuation.senate) / 2
    harm += CLEAR_LEAD * is_about_to_win(valuation)
    harm += PER_BROKEN_PROMISE * broken(valuation, mover).count(valuation.seat)
    # The longer nobody moves on, the less a vote is worth holding back.
    return (
        reward(valuation, votes)
        - harm / (1 + valuation.idle_laps) ** 2
        + ending(valuation, mover, votes, paid)
    )


def worth(valuation: Valuation, offer: Offer, worst_case: int | None = None) -> float:
    """An offer's worth to this seat. For the mover, it leaves out the move that the votes allow."""
    seat, mover, debt = valuation.seat, valuation.public.mover, offer.debt
    assert mover is not None
    paid = 0 if debt is None else debt.laurels if debt.payee == seat else -debt.laurels
    other = offer.other(seat)
    # Only the best promise counts, so that piling them up cannot buy a laurel.
    total = paid + max((_hope(valuation, other, term) for term in offer.asked_of(other)), default=0)
    total -= sum(_cost(valuation, other, term) for term in offer.asked_of(seat))
    if paid < 0 and worst_case:
        total -= (worst_case + paid) / 2
    if offer.voters and seat != mover:
        if votes := offer.voters.count(seat):
            total += helping(valuation, mover, votes, paid)
        else:
            total += min(0, ending(valuation, mover, 0, paid)) - OTHER_PROMISE
    if offer.duties:
        total += (
            -loss_from_duties(valuation, offer)
            if seat == mover
            else gain_from_duties(valuation, offer, mover)
        )
    return total


def _cost(valuation: Valuation, to: Seat, term: Term) -> float:
    if not isinstance(term, Withhold):
        return cost_of(valuation, to, term)
    mover = valuation.public.mover
    if mover is None or not _has_votes(valuation, valuation.seat):
        return OTHER_PROMISE
    return max(0, helping(valuation, mover, 1, 0) + 2 * USUAL_PRICE)


def _hope(valuation: Valuation, by: Seat, term: Term) -> float:
    if not isinstance(term, Withhold):
        return hope_from(valuation, by, term)
    return OTHER_PROMISE * (_has_votes(valuation, by) and is_about_to_win(valuation))


def _has_votes(valuation: Valuation, seat: Seat) -> bool:
    motion = valuation.public.talks.motion
    return motion is not None and votes_to_give(valuation.board, valuation.public, motion, seat) > 0
