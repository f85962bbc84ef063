"""What an offer is worth to one of its two parties, in laurels."""

from collections import defaultdict
from collections.abc import Sequence

from app.engine import Seat
from app.games.quo_vadis.bot.valuation import STEP, Outlook
from app.games.quo_vadis.components import Path
from app.games.quo_vadis.model.terms import CaesarOn, NoSupport, Offer, Support, Term, Withhold
from app.games.quo_vadis.rules.moves import duties, moves_alone, own_votes, votes_needed
from app.games.quo_vadis.rules.promises import owed

FAVOUR = 0.9
"""A vote that is promised for later."""
GRUDGE = 1.0
"""What each promise that the mover broke to this seat adds to the price of its votes."""
SCRUPLE = 0.4
"""Giving any other promise."""
SILENCE = 1.5
"""Withholding votes that it could sell now."""
MOST_FOR_CAESAR = 1.5
RIVAL, LEADER = 1.7, 2.4
"""How much a rival's gain hurts, before it is spread over the table."""


def broken(outlook: Outlook, by: Seat) -> list[Seat]:
    """To whom that seat has broken promises."""
    return [p.to for p in outlook.public.promises if p.by == by and p.standing == "broken"]


def trust(outlook: Outlook, seat: Seat) -> float:
    """None in whoever has let this seat down, and less for each promise broken to others or still owed."""
    victims = broken(outlook, seat)
    if outlook.seat in victims:
        return 0
    return 0.5 ** (len(victims) + len(owed(outlook.public, seat, outlook.seat)))


def motion_path(outlook: Outlook) -> Path:
    assert outlook.public.talks.motion
    return outlook.board.paths[outlook.public.talks.motion.path]


def reward(outlook: Outlook, votes: int) -> int:
    return min(votes, outlook.public.rewards) * outlook.board.components.rewards.value


def movers_gain(outlook: Outlook, mover: Seat, votes: int) -> float:
    """The part of the motion's gain that hangs on so many votes."""
    public, path = outlook.public, motion_path(outlook)
    lacking = votes_needed(outlook.board, public, path) - own_votes(public, mover, path)
    if lacking <= 0:
        return 0
    return (outlook.laurel(path.id) + STEP + outlook.urge(mover, path)) * min(1, votes / lacking)


def ending(outlook: Outlook, mover: Seat, votes: int, paid: int) -> float:
    path = motion_path(outlook)
    gains: dict[Seat, float] = {
        mover: outlook.laurel(path.id) - paid,
        outlook.seat: reward(outlook, votes) + paid,
    }
    return outlook.ending(mover, path, gains)


def victory_lost(outlook: Outlook, deals: Sequence[Offer]) -> float:
    """What the mover loses if these deals' rewards and payments turn the move that ends the game."""
    path = motion_path(outlook)
    gains: dict[Seat, float] = defaultdict(float, {outlook.seat: outlook.laurel(path.id)})
    unpaid = outlook.own_ending(path, gains)
    for deal in deals:
        for voter in deal.voters:
            gains[voter] += reward(outlook, 1)
        if debt := deal.debt:
            gains[debt.payer] -= debt.laurels
            gains[debt.payee] += debt.laurels
    return unpaid - outlook.own_ending(path, gains)


def helping(outlook: Outlook, mover: Seat, votes: int, paid: int) -> float:
    """What giving the votes is worth, without the price: the reward, less what it does for a rival."""
    public, path = outlook.public, motion_path(outlook)
    leads = outlook.scores[mover] == max(outlook.scores) > outlook.scores[outlook.seat]
    threat = (LEADER if leads else RIVAL) / len(public.seats)
    harm = movers_gain(outlook, mover, votes) * threat * outlook.temper.greed
    if path.end == outlook.board.senate and outlook.seat not in outlook.senate:
        harm += outlook.temper.ambition * len(outlook.senate) / 2
    harm += GRUDGE * broken(outlook, mover).count(outlook.seat)
    # The longer nobody moves on, the less a vote is worth holding back.
    return reward(outlook, votes) - harm / (1 + outlook.restless) ** 2 + ending(outlook, mover, votes, paid)


def worth(outlook: Outlook, offer: Offer, worst_case: int | None = None) -> float:
    """To the mover, a deal for votes is worth this and the move."""
    seat, mover, debt = outlook.seat, outlook.public.mover, offer.debt
    assert mover is not None
    paid = 0 if debt is None else debt.laurels if debt.payee == seat else -debt.laurels
    other = offer.other(seat)
    # Only the best of them counts, so that no heap of promises buys a laurel.
    hopes = [0, *(_hope(outlook, other, term) for term in offer.asked_of(other))]
    total = paid + max(hopes) + min(hopes) - sum(_cost(outlook, term) for term in offer.asked_of(seat))
    if paid < 0 and worst_case:
        total -= (worst_case + paid) / 2
    if offer.voters and seat != mover:
        if votes := offer.voters.count(seat):
            total += helping(outlook, mover, votes, paid)
        else:
            total += min(0, ending(outlook, mover, 0, paid)) - SCRUPLE
    elif offer.duties and seat == mover and not offer.voters and not outlook.public.bound:
        total -= _loss_of_freedom(outlook, offer)
    return total


def _cost(outlook: Outlook, term: Term) -> float:
    match term:
        case Support():
            return FAVOUR
        case NoSupport():
            return SCRUPLE
        case Withhold():
            motion = outlook.public.talks.motion
            could_sell = motion and outlook.seat in outlook.public.committees[motion_path(outlook).start]
            return SILENCE if could_sell else SCRUPLE
        case CaesarOn(space, True):
            return max(0, outlook.caesar_on(outlook.public.caesar) - outlook.caesar_on(space))
    return 0


def _hope(outlook: Outlook, by: Seat, term: Term) -> float:
    match term:
        case Support():
            return FAVOUR * trust(outlook, by)
        case NoSupport():
            return SCRUPLE * trust(outlook, by)
        case CaesarOn(space, will) if not duties(outlook.public):
            change = outlook.caesar_on(space) - outlook.caesar_on(outlook.public.caesar)
            return min(MOST_FOR_CAESAR, change if will else max(0, -change) / 3)
    return 0


def _loss_of_freedom(outlook: Outlook, offer: Offer) -> float:
    agreed = duties(outlook.public)
    free, bound = (
        max(map(outlook.move, moves_alone(outlook.board, outlook.public, outlook.seat, terms)))
        for terms in (agreed, agreed + offer.duties)
    )
    return free - bound + SCRUPLE
