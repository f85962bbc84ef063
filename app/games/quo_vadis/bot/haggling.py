"""Chooses a bot's next action: an answer if one is due, else the next step of its own turn."""

from app.engine import IllegalAction, Seat
from app.games.quo_vadis.bot import pricing
from app.games.quo_vadis.bot.side_terms import broken
from app.games.quo_vadis.bot.valuation import DECISIVE, USUAL_PRICE, Valuation
from app.games.quo_vadis.components import PathId
from app.games.quo_vadis.model.actions import (
    Accept,
    Action,
    Advance,
    Decline,
    DeclineMotion,
    MakeOffer,
    Move,
    NameMotion,
    Recall,
)
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Motion
from app.games.quo_vadis.model.terms import Offer, Withhold
from app.games.quo_vadis.rules.choices import Ready
from app.games.quo_vadis.rules.deals import check_deal
from app.games.quo_vadis.rules.negotiation import drafted
from app.games.quo_vadis.rules.promises import owed, sworn_against
from app.games.quo_vadis.views.view import Private, Public

MOST_OFFERS = 2
MOST_MOTIONS = 2
"""Limits for one turn. They keep a bot from flooding the table, and make every negotiation end."""


def decide(valuation: Valuation) -> Action:
    seat, mover, motion = valuation.seat, valuation.public.mover, valuation.public.talks.motion
    received = [offer for offer in valuation.public.talks.offers if offer.to == seat]
    for offer in received:
        if not offer.voters or not offer.involves(mover):
            return _accept_or_decline(valuation, offer)
    if motion and mover is not None and seat != mover:
        return _vote(valuation, motion, mover, received[-1] if received else None)
    return (motion and _buy_votes(valuation, motion, received)) or _own_turn(valuation)


def _worth(valuation: Valuation, offer: Offer) -> float:
    if Accept(offer.id) not in valuation.actions:
        return -2 * DECISIVE
    return _worth_if_struck(valuation, offer, valuation.private.worst_cases.get(str(offer.id)))


def _worth_of_ready(valuation: Valuation, ready: Ready) -> float:
    offer = Offer(0, valuation.seat, ready.offer.to, ready.offer.give, ready.offer.take)
    return _worth_if_struck(valuation, offer, ready.worst_case)


def _worth_if_struck(valuation: Valuation, offer: Offer, worst_case: int | None) -> float:
    worth, motion = pricing.worth(valuation, offer, worst_case), valuation.public.talks.motion
    if motion and offer.voters and valuation.seat == valuation.public.mover:
        worth -= pricing.victory_lost(valuation, [*motion.deals, offer])
    return worth


def _may_offer(valuation: Valuation, to: Seat) -> list[Ready]:
    if valuation.public.talks.offers_made[valuation.seat] >= MOST_OFFERS:
        return []
    return [ready for ready in valuation.private.ready if ready.offer.to == to]


def _accept_or_decline(valuation: Valuation, offer: Offer) -> Action:
    return Accept(offer.id) if _worth(valuation, offer) > 0 else Decline(offer.id)


def _vote(valuation: Valuation, motion: Motion, mover: Seat, bid: Offer | None) -> Action:
    """Asks for a share of the mover's gain, comes down to the least that pays, or declines."""
    public, seat = valuation.public, valuation.seat
    refusal = Decline(bid.id) if bid else DeclineMotion(motion.id)
    honest = valuation.rng.random() < valuation.style.honesty
    if honest and sworn_against(public, seat, mover):
        return refusal
    prices = _may_offer(valuation, mover)
    if owed(public, seat, mover) and seat not in broken(valuation, mover):
        if not honest or pricing.ending(valuation, mover, 1, 0) < 0:
            return refusal
        if bid and len(bid.take) == 1:
            return Accept(bid.id)
        if prices:
            return prices[0].offer
    worths = {ready: worth for ready in prices if (worth := _worth_of_ready(valuation, ready)) >= 0}
    if not bid:
        usual = min(worths, key=lambda ready: _price_error(valuation, mover, ready), default=None)
        return usual.offer if usual else _pact(valuation, motion) or refusal
    if _worth(valuation, bid) >= 0:
        return Accept(bid.id)
    return min(worths, key=worths.__getitem__).offer if worths else refusal


def _pact(valuation: Valuation, motion: Motion) -> MakeOffer | None:
    """Proposes to another voter that neither helps a rival who is about to win."""
    public, seat = valuation.public, valuation.seat
    others = [voter for voter in motion.asked if voter != seat]
    if not others or public.talks.offers_made[seat] or not pricing.is_about_to_win(valuation):
        return None
    pact = MakeOffer(public.talks.turn, others[0], (Withhold(),), (Withhold(),))
    return pact if is_possible(valuation.board, public, seat, pact) else None


def is_possible(board: Board, public: Public, seat: Seat, offer: MakeOffer) -> bool:
    """For an offer in which its author pays nothing."""
    try:
        check_deal(board, public, drafted(public, seat, offer))
    except IllegalAction:
        return False
    return True


def _price_error(valuation: Valuation, mover: Seat, ready: Ready) -> float:
    """How far a price is from the share that this seat would like."""
    offer = Offer(0, valuation.seat, mover, ready.offer.give, ready.offer.take)
    votes = len(offer.voters)
    target = (
        valuation.style.greed * pricing.movers_gain(valuation, mover, votes)
        - pricing.reward(valuation, votes) / 2
    )
    price = pricing.worth(valuation, Offer(0, valuation.seat, mover, (), offer.take))
    return abs(price - target) + valuation.rng.random() / 2


def _buy_votes(valuation: Valuation, motion: Motion, asks: list[Offer]) -> Action | None:
    """Takes the cheapest ask if it is fair, else bids less, else pays up to its limit."""
    missing = valuation.public.votes_missing
    if not missing or sum(len(ask.voters) for ask in asks) < missing:
        return None
    alone = max(valuation.move(action) for action in valuation.actions if isinstance(action, Move))
    gain = valuation.move(Advance(motion.path))
    limit = min(gain - alone, pricing.most_to_pay(valuation, gain)) + _cost_of(valuation, motion.deals)
    ask = max(asks, key=lambda ask: _worth(valuation, ask) / min(missing, len(ask.voters)))
    votes = min(missing, len(ask.voters))
    price, ceiling = -_worth(valuation, ask), limit * votes / missing
    if price <= min(ceiling, USUAL_PRICE * votes):
        return Accept(ask.id)
    bids = [
        (cost, index)
        for index, ready in enumerate(_may_offer(valuation, ask.author))
        if (cost := -_worth_of_ready(valuation, ready)) < price and cost <= ceiling
    ]
    affordable = price <= ceiling and Accept(ask.id) in valuation.actions
    if bids and not (affordable and valuation.public.talks.offers_made[valuation.seat]):
        return _may_offer(valuation, ask.author)[max(bids)[1]].offer
    return Accept(ask.id) if affordable else Decline(ask.id)


def _cost_of(valuation: Valuation, deals: list[Offer]) -> float:
    own = [deal for deal in deals if deal.involves(valuation.seat)]
    return sum(pricing.worth(valuation, deal) for deal in own) - pricing.victory_lost(valuation, deals)


def _own_turn(valuation: Valuation) -> Action:
    public, private, talks = valuation.public, valuation.private, valuation.public.talks
    struck = {deal.id: deal for deal in talks.motion.deals} if talks.motion else {}
    merits: dict[Action, float] = {}
    for action in valuation.actions:
        if isinstance(action, Advance) and action.deals:
            # It gets the largest possible jitter, so that chance never outweighs votes already bought.
            deals = [struck[named] for named in action.deals]
            merits[action] = valuation.move(action) + _cost_of(valuation, deals) + valuation.style.jitter
        elif isinstance(action, Move | Recall):
            merits[action] = valuation.move(action) + valuation.jitter()
    if not any(isinstance(action, Advance) and action.deals for action in merits):
        for action in valuation.actions:
            if isinstance(action, NameMotion) and worth_asking(public, private, action.path):
                cost = USUAL_PRICE * private.prospects[action.path].missing
                merits[action] = valuation.move(Advance(action.path)) - cost + valuation.jitter()
    return max(merits, key=merits.__getitem__)


def worth_asking(public: Public, private: Private, path: PathId) -> bool:
    named = public.talks.motions_named
    return private.prospects[path].missing > 0 and path not in named and len(named) < MOST_MOTIONS
