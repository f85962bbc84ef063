"""What an offer is worth to one of its two parties, in laurels."""

from app.engine import Seat
from app.games.quo_vadis.bot.outlook import DECISIVE, STEP, Outlook
from app.games.quo_vadis.components import Path
from app.games.quo_vadis.moves import duties, moves_alone, own_votes, votes_needed
from app.games.quo_vadis.promises import owed
from app.games.quo_vadis.terms import CaesarOn, NoSupport, Offer, Pay, Support, Term, Withhold

FAVOUR = 0.9
"""A vote that is promised for later."""
GRUDGE = 1.0
"""What each promise that the mover broke to this seat adds to the price of its votes."""
SCRUPLE = 0.4
"""Giving any other promise."""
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
    total = sum(_term(outlook, by, term) for by, term in offer.terms())
    if debt and debt.payer == seat and worst_case:
        total -= (worst_case - debt.laurels) / 2
    if offer.voters and seat != mover:
        paid = 0 if debt is None else debt.laurels if debt.payee == seat else -debt.laurels
        if votes := offer.voters.count(seat):
            total += helping(outlook, mover, votes, paid)
        else:
            total += min(0, ending(outlook, mover, 0, paid)) - SCRUPLE
    elif offer.duties and seat == mover and not offer.voters:
        total -= _loss_of_freedom(outlook, offer)
    return total


def _term(outlook: Outlook, by: Seat, term: Term) -> float:
    own = by == outlook.seat
    match term:
        case Pay(laurels):
            return -laurels if own else laurels
        case Support():
            return -FAVOUR if own else FAVOUR * trust(outlook, by)
        case NoSupport():
            return -SCRUPLE if own else SCRUPLE * trust(outlook, by)
        case Withhold() if own:
            motion = outlook.public.talks.motion
            return (
                -1.5 if motion and by in outlook.public.committees[motion_path(outlook).start] else -SCRUPLE
            )
        case CaesarOn(space, True):
            change = outlook.caesar_on(space) - outlook.caesar_on(outlook.public.caesar)
            return min(0, change) if own else min(change, DECISIVE / 25)
        case CaesarOn(space, False) if not own:
            return min(1, max(0, -outlook.caesar_on(space)) / 2)
    return 0


def _loss_of_freedom(outlook: Outlook, offer: Offer) -> float:
    agreed = duties(outlook.public)
    free, bound = (
        max(map(outlook.move, moves_alone(outlook.board, outlook.public, outlook.seat, terms)))
        for terms in (agreed, agreed + offer.duties)
    )
    return free - bound + SCRUPLE
