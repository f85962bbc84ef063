"""Estimates what an offer is worth to one of its two parties, in laurels."""

from collections import defaultdict
from collections.abc import Sequence

from app.engine import Seat
from app.games.quo_vadis.bot.valuation import STEP, Valuation
from app.games.quo_vadis.components import Path
from app.games.quo_vadis.model.terms import CaesarOn, NoSupport, Offer, Support, Term, Withhold
from app.games.quo_vadis.rules.moves import duties, moves_alone, own_votes, votes_needed
from app.games.quo_vadis.rules.promises import owed

PROMISED_VOTE = 0.9
"""The worth of a vote that is promised for later."""
PER_BROKEN_PROMISE = 1.0
"""What each promise that the mover broke to this seat adds to the price of its votes."""
OTHER_PROMISE = 0.4
"""The cost of giving any other promise."""
WITHHOLDING = 1.5
"""The cost of withholding votes that the seat could sell now."""
MOST_FOR_CAESAR = 1.5
RIVAL, LEADER = 1.7, 2.4
"""How much a rival's gain hurts, before it is spread over the table."""


def broken(valuation: Valuation, by: Seat) -> list[Seat]:
    """To whom that seat has broken promises."""
    return [p.to for p in valuation.public.promises if p.by == by and p.standing == "broken"]


def trust(valuation: Valuation, seat: Seat) -> float:
    """0 if the seat broke a promise to this one. Halved for each broken to others, or still owed."""
    victims = broken(valuation, seat)
    if valuation.seat in victims:
        return 0
    return 0.5 ** (len(victims) + len(owed(valuation.public, seat, valuation.seat)))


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


def ending(valuation: Valuation, mover: Seat, votes: int, paid: int) -> float:
    path = motion_path(valuation)
    gains: dict[Seat, float] = {
        mover: valuation.laurel(path.id) - paid,
        valuation.seat: reward(valuation, votes) + paid,
    }
    return valuation.ending(mover, path, gains)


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
    hopes = [0, *(_hope(valuation, other, term) for term in offer.asked_of(other))]
    total = paid + max(hopes) + min(hopes) - sum(_cost(valuation, term) for term in offer.asked_of(seat))
    if paid < 0 and worst_case:
        total -= (worst_case + paid) / 2
    if offer.voters and seat != mover:
        if votes := offer.voters.count(seat):
            total += helping(valuation, mover, votes, paid)
        else:
            total += min(0, ending(valuation, mover, 0, paid)) - OTHER_PROMISE
    elif offer.duties and seat == mover and not offer.voters and not valuation.public.bound:
        total -= _loss_of_freedom(valuation, offer)
    return total


def _cost(valuation: Valuation, term: Term) -> float:
    match term:
        case Support():
            return PROMISED_VOTE
        case NoSupport():
            return OTHER_PROMISE
        case Withhold():
            motion = valuation.public.talks.motion
            could_sell = (
                motion and valuation.seat in valuation.public.committees[motion_path(valuation).start]
            )
            return WITHHOLDING if could_sell else OTHER_PROMISE
        case CaesarOn(space, True):
            return max(0, valuation.caesar_on(valuation.public.caesar) - valuation.caesar_on(space))
    return 0


def _hope(valuation: Valuation, by: Seat, term: Term) -> float:
    match term:
        case Support():
            return PROMISED_VOTE * trust(valuation, by)
        case NoSupport():
            return OTHER_PROMISE * trust(valuation, by)
        case CaesarOn(space, will) if not duties(valuation.public):
            change = valuation.caesar_on(space) - valuation.caesar_on(valuation.public.caesar)
            return min(MOST_FOR_CAESAR, change if will else max(0, -change) / 3)
    return 0


def _loss_of_freedom(valuation: Valuation, offer: Offer) -> float:
    agreed = duties(valuation.public)
    free, bound = (
        max(map(valuation.move, moves_alone(valuation.board, valuation.public, valuation.seat, terms)))
        for terms in (agreed, agreed + offer.duties)
    )
    return free - bound + OTHER_PROMISE
