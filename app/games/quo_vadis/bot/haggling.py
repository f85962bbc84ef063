"""A bot's next action: an answer if one is due, else the next step of its own turn."""

from app.engine import Seat
from app.games.quo_vadis.bot import pricing
from app.games.quo_vadis.bot.valuation import DECISIVE, Outlook
from app.games.quo_vadis.model.actions import (
    Accept,
    Action,
    Advance,
    Decline,
    DeclineMotion,
    Move,
    NameMotion,
    Recall,
)
from app.games.quo_vadis.model.state import Motion
from app.games.quo_vadis.model.terms import Offer
from app.games.quo_vadis.rules.choices import Ready
from app.games.quo_vadis.rules.promises import owed, sworn_against

MOST_OFFERS = 2
MOST_MOTIONS = 2
"""In one turn. They keep a bot from flooding the table, and end every haggle."""
USUAL_PRICE = 1.0
"""What it expects a vote to cost, and pays without a counter."""


def decide(outlook: Outlook) -> Action:
    seat, mover, motion = outlook.seat, outlook.public.mover, outlook.public.talks.motion
    received = [offer for offer in outlook.public.talks.offers if offer.to == seat]
    for offer in received:
        if not offer.voters or not offer.involves(mover):
            return _take_or_leave(outlook, offer)
    if motion and mover is not None and seat != mover:
        return _vote(outlook, motion, mover, received[-1] if received else None)
    return (motion and _buy_votes(outlook, motion, received)) or _own_turn(outlook)


def _worth(outlook: Outlook, offer: Offer) -> float:
    if Accept(offer.id) not in outlook.actions:
        return -2 * DECISIVE
    return _worth_if_struck(outlook, offer, outlook.private.worst_cases.get(str(offer.id)))


def _worth_of_ready(outlook: Outlook, ready: Ready) -> float:
    offer = Offer(0, outlook.seat, ready.offer.to, ready.offer.give, ready.offer.take)
    return _worth_if_struck(outlook, offer, ready.worst_case)


def _worth_if_struck(outlook: Outlook, offer: Offer, worst_case: int | None) -> float:
    worth, motion = pricing.worth(outlook, offer, worst_case), outlook.public.talks.motion
    if motion and offer.voters and outlook.seat == outlook.public.mover:
        worth -= pricing.victory_lost(outlook, [*motion.deals, offer])
    return worth


def _may_offer(outlook: Outlook, to: Seat) -> list[Ready]:
    if outlook.public.talks.offers_made[outlook.seat] >= MOST_OFFERS:
        return []
    return [ready for ready in outlook.private.ready if ready.offer.to == to]


def _take_or_leave(outlook: Outlook, offer: Offer) -> Action:
    return Accept(offer.id) if _worth(outlook, offer) > 0 else Decline(offer.id)


def _vote(outlook: Outlook, motion: Motion, mover: Seat, bid: Offer | None) -> Action:
    """Open with a share of the mover's gain, come down to what the votes cost this seat, or say no."""
    public, seat = outlook.public, outlook.seat
    refusal = Decline(bid.id) if bid else DeclineMotion(motion.id)
    honest = outlook.rng.random() < outlook.temper.honesty
    if honest and sworn_against(public, seat, mover):
        return refusal
    prices = _may_offer(outlook, mover)
    if owed(public, seat, mover) and seat not in pricing.broken(outlook, mover):
        if not honest or pricing.ending(outlook, mover, 1, 0) < 0:
            return refusal
        if bid and len(bid.take) == 1:
            return Accept(bid.id)
        if prices:
            return prices[0].offer
    if bid and _worth(outlook, bid) >= 0:
        return Accept(bid.id)
    prices = [ready for ready in prices if _worth_of_ready(outlook, ready) >= 0]
    if not prices:
        return refusal
    if bid:
        return min(prices, key=lambda ready: _worth_of_ready(outlook, ready)).offer
    return min(prices, key=lambda ready: _off_the_mark(outlook, mover, ready)).offer


def _off_the_mark(outlook: Outlook, mover: Seat, ready: Ready) -> float:
    """How far a price is from the share that this seat would like."""
    offer = Offer(0, outlook.seat, mover, ready.offer.give, ready.offer.take)
    votes = len(offer.voters)
    wish = (
        outlook.temper.greed * pricing.movers_gain(outlook, mover, votes) - pricing.reward(outlook, votes) / 2
    )
    price = pricing.worth(outlook, Offer(0, outlook.seat, mover, (), offer.take))
    return abs(price - wish) + outlook.rng.random() / 2


def _buy_votes(outlook: Outlook, motion: Motion, asks: list[Offer]) -> Action | None:
    """Take the cheapest ask if it is fair, else bid less, else pay up to what the move is worth."""
    missing = outlook.public.votes_missing
    if not missing or sum(len(ask.voters) for ask in asks) < missing:
        return None
    alone = max(outlook.move(action) for action in outlook.actions if isinstance(action, Move))
    surplus = outlook.move(Advance(motion.path)) - alone + _cost_of(outlook, motion.deals)
    ask = max(asks, key=lambda ask: _worth(outlook, ask) / min(missing, len(ask.voters)))
    votes = min(missing, len(ask.voters))
    price, ceiling = -_worth(outlook, ask), surplus * votes / missing
    if price <= min(ceiling, USUAL_PRICE * votes):
        return Accept(ask.id)
    bids = [
        (cost, index)
        for index, ready in enumerate(_may_offer(outlook, ask.author))
        if (cost := -_worth_of_ready(outlook, ready)) < price and cost <= ceiling
    ]
    affordable = price <= ceiling and Accept(ask.id) in outlook.actions
    if bids and not (affordable and outlook.public.talks.offers_made[outlook.seat]):
        return _may_offer(outlook, ask.author)[max(bids)[1]].offer
    return Accept(ask.id) if affordable else Decline(ask.id)


def _cost_of(outlook: Outlook, deals: list[Offer]) -> float:
    own = [deal for deal in deals if deal.involves(outlook.seat)]
    return sum(pricing.worth(outlook, deal) for deal in own) - pricing.victory_lost(outlook, deals)


def _own_turn(outlook: Outlook) -> Action:
    talks = outlook.public.talks
    struck = {deal.id: deal for deal in talks.motion.deals} if talks.motion else {}
    merits: dict[Action, float] = {}
    for action in outlook.actions:
        if isinstance(action, Advance) and action.deals:
            # No whim outweighs votes that are to be had.
            deals = [struck[named] for named in action.deals]
            merits[action] = outlook.move(action) + _cost_of(outlook, deals) + outlook.temper.whim
        elif isinstance(action, Move | Recall):
            merits[action] = outlook.move(action) + outlook.whim()
    if not any(isinstance(action, Advance) and action.deals for action in merits):
        for action in outlook.actions:
            if isinstance(action, NameMotion) and _worth_asking(outlook, action):
                cost = USUAL_PRICE * outlook.private.prospects[action.path].missing
                merits[action] = outlook.move(Advance(action.path)) - cost + outlook.whim()
    return max(merits, key=merits.__getitem__)


def _worth_asking(outlook: Outlook, motion: NameMotion) -> bool:
    named = outlook.public.talks.motions_named
    lacks_votes = outlook.private.prospects[motion.path].missing > 0
    return lacks_votes and motion.path not in named and len(named) < MOST_MOTIONS
